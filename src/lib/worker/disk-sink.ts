// Where a download grows in the browser's private file system.
import type { PinnedFile } from '$lib/model/checkpoint/catalogue';
import type { ClosingSink } from './closing-sink';
import { markerOf, patiently } from './stored';

/** What TypeScript's types for a page lack. */
interface Writable {
	createSyncAccessHandle(): Promise<{
		getSize(): number;
		read(into: Uint8Array, options: { at: number }): number;
		write(from: Uint8Array, options: { at: number }): number;
		truncate(size: number): void;
		flush(): void;
		close(): void;
	}>;
}

/** Each piece is on disk once it is appended, so a reload goes on from there. */
export async function diskSink(
	folder: FileSystemDirectoryHandle,
	{ sha256 }: PinnedFile
): Promise<ClosingSink> {
	await folder.getFileHandle(markerOf(sha256), { create: true });
	const file = (await folder.getFileHandle(sha256, { create: true })) as unknown as Writable;
	const handle = await patiently(() => file.createSyncAccessHandle());
	let size = handle.getSize();
	return {
		get size() {
			return size;
		},
		async read(start, end) {
			const bytes = new Uint8Array(end - start);
			handle.read(bytes, { at: start });
			return bytes;
		},
		append(bytes) {
			if (handle.write(bytes, { at: size }) !== bytes.length) throw new Error('the disk is full');
			size += bytes.length;
		},
		clear() {
			handle.truncate((size = 0));
		},
		async close(verified) {
			if (verified) handle.flush();
			handle.close();
			if (verified) await folder.removeEntry(markerOf(sha256));
		}
	};
}
