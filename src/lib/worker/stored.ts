// What the browser's private file system holds. A file is named by its hash, so models share equal files.
import type { CatalogueEntry, PinnedFile } from '../model/checkpoint/catalogue';

/** Nothing in a private window of some browsers, or without a secure context. */
export async function openStorage(): Promise<FileSystemDirectoryHandle | undefined> {
	return navigator.storage?.getDirectory?.().catch(() => undefined);
}

/** An empty file of this name exists from before a file's first byte until its hash has matched. */
export const markerOf = (sha256: string): string => `${sha256}.partial`;

/** Whatever has arrived of a file. */
export async function held(
	folder: FileSystemDirectoryHandle | undefined,
	{ sha256, size }: PinnedFile
): Promise<{ file: File; whole: boolean } | undefined> {
	try {
		const file = await (await folder!.getFileHandle(sha256)).getFile();
		const marker = await folder!.getFileHandle(markerOf(sha256)).catch(() => undefined);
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
	const files = await Promise.all(Object.values(entry.files).map((pinned) => held(folder, pinned)));
	return {
		bytes: files.reduce((sum, each) => sum + (each?.file.size ?? 0), 0),
		whole: files.every((each) => each?.whole)
	};
}
