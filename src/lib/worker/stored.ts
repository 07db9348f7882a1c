// What the browser holds of models: in its private file system or, without one, in its database. A file is named by
// its hash, so models share equal files.
import type { CatalogueEntry, PinnedFile } from '$lib/model/checkpoint/catalogue';
import { databaseFile, databasePieces, replaceInDatabase } from './database-files';

/** Nothing in a private window of some browsers, or without a secure context. */
export async function openStorage(): Promise<FileSystemDirectoryHandle | undefined> {
	return navigator.storage?.getDirectory?.().catch(() => undefined);
}

/** An empty file of this name exists from before a file's first byte until its hash has matched. */
export const markerOf = (sha256: string): string => `${sha256}.partial`;

/** Whatever has arrived of a file. */
export async function storedFile(
	folder: FileSystemDirectoryHandle | undefined,
	{ sha256, size }: PinnedFile
): Promise<{ file: Blob; whole: boolean } | undefined> {
	try {
		if (!folder) return await databaseFile(sha256);
		const file = await (await folder.getFileHandle(sha256)).getFile();
		const marker = await folder.getFileHandle(markerOf(sha256)).catch(() => undefined);
		return { file, whole: file.size === size && !marker };
	} catch {
		return undefined;
	}
}

export interface Holding {
	bytes: number;
	whole: boolean;
}

export async function holdingOf(entry: CatalogueEntry): Promise<Holding> {
	const folder = await openStorage();
	const files = await Promise.all(Object.values(entry.files).map((pinned) => storedFile(folder, pinned)));
	return {
		bytes: files.reduce((sum, each) => sum + (each?.file.size ?? 0), 0),
		whole: files.every((each) => each?.whole)
	};
}

/** The size of every model file here, by its hash, whether or not a listed model needs it. Throws with no storage. */
export async function storedSizes(): Promise<Map<string, number>> {
	const folder = await openStorage();
	const sizes = new Map<string, number>();
	if (!folder) {
		for (const [[name], { size }] of await databasePieces()) sizes.set(name, size + (sizes.get(name) ?? 0));
		return sizes;
	}
	for await (const [name, handle] of folder) {
		if (handle.kind !== 'file' || !/^[0-9a-f]{64}$/.test(name)) continue;
		// Another tab may delete it meanwhile.
		const file = await handle.getFile().catch(() => undefined);
		if (file) sizes.set(name, file.size);
	}
	return sizes;
}

/** Throws while a tab has the file open. */
export async function removeStored(sha256: string): Promise<void> {
	const folder = await openStorage();
	if (!folder) return replaceInDatabase(sha256);
	// The marker last, or a partial file could pass for whole.
	for (const name of [sha256, markerOf(sha256)]) {
		await patiently(() => folder.removeEntry(name)).catch((error) => {
			if (error.name !== 'NotFoundError') throw error;
		});
	}
}

/** A worker that was just ended keeps its files open for up to a few seconds. */
export async function patiently<T>(action: () => Promise<T>): Promise<T> {
	for (let tries = 1; ; tries++) {
		try {
			return await action();
		} catch (error) {
			if ((error as Error).name !== 'NoModificationAllowedError' || tries === 30) throw error;
			await new Promise((resolve) => setTimeout(resolve, 100));
		}
	}
}
