// Model files in IndexedDB, for a page without a private file system, such as one on a classroom's plain HTTP.
// A file grows as pieces under `[sha256, offset]`. Once its hash has matched, one value replaces them.
import { createStore, promisifyRequest, set } from 'idb-keyval';
import type { PinnedFile } from '$lib/model/checkpoint/catalogue';
import { MemorySink } from '$lib/model/checkpoint/memory-sink';
import type { ClosingSink } from './closing-sink';

/** The most that a reload loses. */
const PIECE_BYTES = 4 << 20;
const WHOLE = -1;

type Key = [sha256: string, offset: number];

const files = createStore('bias-biopsy files', 'files');
const keysOf = (sha256: string): IDBKeyRange => IDBKeyRange.bound([sha256, WHOLE], [sha256, Infinity]);

/** In the order of their keys. Throws where there is no database. */
export function databasePieces(sha256?: string): Promise<[Key, Blob][]> {
	return files('readonly', async (store) => {
		const range = sha256 && keysOf(sha256);
		const [keys, blobs] = await Promise.all([
			promisifyRequest(store.getAllKeys(range)),
			promisifyRequest(store.getAll(range))
		]);
		return keys.map((key, i) => [key as Key, blobs[i]]);
	});
}

export async function databaseFile(sha256: string): Promise<{ file: Blob; whole: boolean }> {
	const parts: Blob[] = [];
	let size = 0;
	for (const [[, offset], blob] of await databasePieces(sha256)) {
		if (offset === WHOLE) return { file: blob, whole: true };
		// There are no locks either, so a second tab may have cut its pieces elsewhere.
		if (offset !== size) continue;
		parts.push(blob);
		size += blob.size;
	}
	return { file: new Blob(parts), whole: false };
}

/** Deletes what there is of a file, and in the same step stores the `whole` of it if that is given. */
export function replaceInDatabase(sha256: string, whole?: Blob): Promise<void> {
	return files('readwrite', (store) => {
		store.delete(keysOf(sha256));
		if (whole) store.put(whole, [sha256, WHOLE]);
		return promisifyRequest(store.transaction);
	});
}

export async function databaseSink({ sha256 }: PinnedFile): Promise<ClosingSink> {
	const memory = await MemorySink.from((await databaseFile(sha256)).file);
	let saved = memory.size;
	async function save(): Promise<void> {
		if (memory.size > saved) await set([sha256, saved], memory.blob.slice(saved), files);
		saved = memory.size;
	}
	return {
		get size() {
			return memory.size;
		},
		read: (start, end) => memory.read(start, end),
		async append(bytes) {
			memory.append(bytes);
			if (memory.size - saved >= PIECE_BYTES) await save();
		},
		clear() {
			memory.clear();
			saved = 0;
			return replaceInDatabase(sha256);
		},
		// A failure here must not hide the one that ended the download.
		close: (verified) => (verified ? replaceInDatabase(sha256, memory.blob) : save().catch(() => {}))
	};
}
