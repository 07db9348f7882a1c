// The models on disk, shared by the server and the other commands.
import { randomUUID } from 'node:crypto';
import { createWriteStream, statSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError, messageOf } from '../lib/experiment/errors';
import { filePath, HUB, totalBytes, type CatalogueEntry } from '../lib/model/checkpoint/catalogue';
import { download } from '../lib/model/checkpoint/download';
import { progressBar } from './progress';

/** A partial file untouched for this long belongs to a process that has ended. */
const ABANDONED_MS = 10 * 60_000;

export function folderOf({ id, revision }: CatalogueEntry): string {
	const { BIOPSY_CACHE, XDG_CACHE_HOME } = process.env;
	const root = BIOPSY_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'bias-biopsy');
	return join(root, id.replace('/', '--'), revision);
}

/** A file gets its name only after its hash has matched, so its size is check enough. */
function isStored(entry: CatalogueEntry, name: string): boolean {
	try {
		return statSync(join(folderOf(entry), name)).size === entry.files[name].size;
	} catch {
		return false;
	}
}

export function isComplete(entry: CatalogueEntry): boolean {
	return Object.keys(entry.files).every((name) => isStored(entry, name));
}

/** Downloads what is missing, with a progress bar, and returns the model's folder. */
export async function fetchModel(
	entry: CatalogueEntry,
	onBytes?: (received: number) => void
): Promise<string> {
	const hub = (process.env.HF_ENDPOINT || HUB).replace(/\/+$/, '');
	const bar = progressBar(`Downloading ${entry.title}`);
	const total = totalBytes(entry);
	let received = 0;
	for (const name of Object.keys(entry.files)) {
		if (isStored(entry, name)) {
			received += entry.files[name].size;
			continue;
		}
		await save(join(folderOf(entry), name), async function* () {
			for await (const chunk of download(`${hub}/${filePath(entry, name)}`, entry.files[name])) {
				received += chunk.length;
				bar(received / total, `${Math.round(received / 1e6)} of ${Math.round(total / 1e6)} MB`);
				onBytes?.(received);
				yield chunk;
			}
		});
	}
	return folderOf(entry);
}

async function save(path: string, chunks: () => AsyncGenerator<Uint8Array>): Promise<void> {
	// A name of its own, as the server and a command may fetch the same file at once.
	const partial = `${path}.${randomUUID()}.part`;
	try {
		await mkdir(dirname(path), { recursive: true });
		await removeAbandoned(dirname(path));
		await pipeline(chunks, createWriteStream(partial));
		await rename(partial, path);
	} catch (error) {
		await rm(partial, { force: true }).catch(() => {});
		if (error instanceof InputError) throw error;
		throw new InputError(
			`Could not store the model (${messageOf(error)}). Free some space, or set BIOPSY_CACHE to a folder that you can write to.`
		);
	}
}

async function removeAbandoned(folder: string): Promise<void> {
	for (const name of await readdir(folder)) {
		const modified = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
		if (name.endsWith('.part') && Date.now() - modified > ABANDONED_MS)
			await rm(join(folder, name), { force: true });
	}
}
