// Where a download grows in a browser: in its private file system, or else in memory.
import type { PinnedFile } from '../model/checkpoint/catalogue';
import type { Sink } from '../model/checkpoint/download';
import { blobSource } from '../model/checkpoint/files';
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

/** Each piece is on disk once it is appended, so a reload goes on from there. `close(true)` declares the file whole. */
export async function diskSink(
	folder: FileSystemDirectoryHandle,
	{ sha256 }: PinnedFile
): Promise<Sink & { close(verified: boolean): Promise<void> }> {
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

export class MemorySink implements Sink {
	size = 0;
	#parts: Blob[] = [];

	/** Empty if the browser has lost the blob, as it may when the worker that made it was ended. */
	static async from(blob: Blob): Promise<MemorySink> {
		const sink = new MemorySink();
		const readable = await blob
			.slice(-1)
			.arrayBuffer()
			.catch(() => undefined);
		if (readable) [sink.#parts, sink.size] = [[blob], blob.size];
		return sink;
	}

	get blob(): Blob {
		this.#parts = [new Blob(this.#parts)];
		return this.#parts[0];
	}

	read(start: number, end: number): Promise<Uint8Array> {
		return blobSource(this.blob).read(start, end);
	}

	append(bytes: Uint8Array): void {
		this.#parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
		this.size += bytes.length;
	}

	clear(): void {
		[this.#parts, this.size] = [[], 0];
	}
}
