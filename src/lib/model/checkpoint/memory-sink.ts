import type { Sink } from './download';
import { blobSource } from './files';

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
