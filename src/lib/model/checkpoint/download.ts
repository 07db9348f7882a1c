import { createSHA256 } from 'hash-wasm';
import type { PinnedFile } from './catalogue';
import type { ByteSource } from './files';
import { DownloadError, persevere, stream, type Remote } from './hub-request';

const PIECE_BYTES = 4 << 20;
/** The time left goes by the speed over about this long, and is given once a tenth of it has passed. */
const WINDOW_MS = 15_000;

/** Where a file grows. Its owner keeps it out of use until `downloadInto` has returned. */
export interface Sink extends ByteSource {
	append(bytes: Uint8Array): void | Promise<void>;
	clear(): void | Promise<void>;
}

/** How much of a model is there, and how long the rest will take. */
export class Meter {
	received = 0;
	#fresh = 0;
	readonly #samples: { time: number; fresh: number }[] = [];
	readonly total: number;
	readonly #onChange: (meter: Meter) => void;

	constructor(total: number, onChange: (meter: Meter) => void) {
		this.total = total;
		this.#onChange = onChange;
	}

	/** Bytes that were there already or, if negative, that were thrown away. They say nothing of the speed. */
	skip(bytes: number): void {
		this.received += bytes;
	}

	add(bytes: number, time: number = performance.now()): void {
		const samples = this.#samples;
		this.received += bytes;
		this.#fresh += bytes;
		if (time - (samples.at(-1)?.time ?? -Infinity) >= 250) samples.push({ time, fresh: this.#fresh });
		while (samples.length > 2 && time - samples[1].time > WINDOW_MS) samples.shift();
		this.#onChange(this);
	}

	get secondsLeft(): number | undefined {
		const [first, last] = [this.#samples[0], this.#samples.at(-1)];
		if (!last || last.time - first.time < WINDOW_MS / 10 || last.fresh === first.fresh) return undefined;
		return ((this.total - this.received) * (last.time - first.time)) / (last.fresh - first.fresh) / 1000;
	}
}

export async function* piecesOf(source: ByteSource): AsyncGenerator<Uint8Array> {
	for (let at = 0; at < source.size; at += PIECE_BYTES)
		yield await source.read(at, Math.min(source.size, at + PIECE_BYTES));
}

export async function sha256Of(source: ByteSource, onBytes?: (bytes: number) => void): Promise<string> {
	const hash = await createSHA256();
	for await (const piece of piecesOf(source)) {
		hash.update(piece);
		onBytes?.(piece.length);
	}
	return hash.digest();
}

/**
 * Completes what `sink` holds of a pinned file, and returns only if all of it has the pinned hash. After a failure
 * the sink holds what is worth resuming from.
 */
export async function downloadInto(
	remote: Remote,
	pinned: PinnedFile,
	sink: Sink,
	meter: Meter
): Promise<void> {
	const resumed = sink.size > 0;
	const hash = await createSHA256();
	for await (const piece of piecesOf(sink)) hash.update(piece);
	meter.skip(sink.size);

	let overlong = false;
	const receive = async (): Promise<void> => {
		for await (const chunk of stream(remote, sink.size)) {
			if ((overlong = sink.size + chunk.length > pinned.size)) return;
			await sink.append(chunk);
			hash.update(chunk);
			meter.add(chunk.length);
		}
		if (sink.size < pinned.size)
			throw new DownloadError(remote, `it ended at ${sink.size} of ${pinned.size} bytes`).passing();
	};
	await persevere(
		async () => sink.size >= pinned.size || receive(),
		() => sink.size
	);
	if (!overlong && hash.digest() === pinned.sha256) return;

	meter.skip(-sink.size);
	await sink.clear();
	// The fault may have been in the part from earlier.
	if (resumed) return downloadInto(remote, pinned, sink, meter);
	const cause = overlong ? `it is longer than ${pinned.size} bytes` : 'its SHA-256 is not the pinned one';
	throw new DownloadError(remote, cause, 'Nothing of it was kept. Try again, or on another network.');
}
