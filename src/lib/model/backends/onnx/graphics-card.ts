import { sum } from 'd3';

// TypeScript's library has WebGPU's types, but not these constants.
declare const GPUBufferUsage: Record<'STORAGE' | 'COPY_SRC' | 'COPY_DST' | 'MAP_READ', number>;
declare const GPUMapMode: { READ: number };

/** Memory comes first, because a buffer that was refused makes every use of it invalid too. */
const ERROR_KINDS = ['out-of-memory', 'validation', 'internal'] as const;
/** Reads share a buffer up to this size, a quarter of the lowest limit on one. */
const READ_BYTES = 2 ** 26;
const LOST = 'the card was lost';

interface PendingRead {
	buffer: GPUBuffer;
	bytes: number;
}

/**
 * A WebGPU device that gives no number after an error. A card that fails skips the work and carries on, and reports
 * that some time later. So work runs inside error scopes, and a read-back waits for their answer.
 */
export class GraphicsCard {
	readonly device: GPUDevice;
	/** Settles with the cause when the card fails, which may happen while nothing runs. */
	readonly failed: Promise<string>;
	#fault?: string;
	#announce!: (cause: string) => void;
	#scopesOpen = false;
	#batch?: { reads: PendingRead[]; arrays: Promise<Float32Array[]> };

	constructor(device: GPUDevice) {
		this.device = device;
		this.failed = new Promise((resolve) => (this.#announce = resolve));
		void device.lost.then(() => this.#fail(LOST));
		device.addEventListener('uncapturederror', ({ error }) => this.#fail(causeOf(error)));
	}

	/** Call it before any work, so that the next `check` answers for that work. */
	begin(): void {
		if (this.#fault) throw new Error(this.#fault);
		if (!this.#scopesOpen) for (const kind of ERROR_KINDS) this.device.pushErrorScope(kind);
		this.#scopesOpen = true;
	}

	/** Throws if anything has failed so far. */
	async check(): Promise<void> {
		this.begin();
		this.#scopesOpen = false;
		const errors = await Promise.all(ERROR_KINDS.map(() => this.device.popErrorScope()));
		const error = errors.findLast(Boolean);
		if (error) this.#fail(causeOf(error));
		if (this.#fault) throw new Error(this.#fault);
	}

	/** A buffer for onnxruntime, which reads in steps of 16 bytes. */
	allocate(bytes: number): GPUBuffer {
		const { STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
		return this.device.createBuffer({
			size: 16 * Math.ceil(bytes / 16),
			usage: STORAGE | COPY_SRC | COPY_DST
		});
	}

	write(buffer: GPUBuffer, data: Float32Array | Int32Array): void {
		this.device.queue.writeBuffer(buffer, 0, data as Float32Array<ArrayBuffer>);
	}

	/** Each read-back stalls the card, so those that are asked for together become one. */
	async read(buffer: GPUBuffer, bytes: number): Promise<Float32Array> {
		if (!this.#batch || sum(this.#batch.reads, (read) => read.bytes) + bytes > READ_BYTES) {
			const reads: PendingRead[] = [];
			this.#batch = { reads, arrays: Promise.resolve().then(() => this.#readTogether(reads)) };
		}
		const { reads, arrays } = this.#batch;
		const index = reads.push({ buffer, bytes }) - 1;
		return (await arrays)[index];
	}

	async #readTogether(reads: PendingRead[]): Promise<Float32Array[]> {
		this.#batch = undefined;
		this.begin();
		const size = sum(reads, ({ bytes }) => bytes);
		const staging = this.device.createBuffer({
			size,
			usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST
		});
		try {
			const encoder = this.device.createCommandEncoder();
			let end = 0;
			const starts = reads.map(({ buffer, bytes }) => {
				encoder.copyBufferToBuffer(buffer, 0, staging, end, bytes);
				return (end += bytes) - bytes;
			});
			this.device.queue.submit([encoder.finish()]);
			const [checked, mapped] = await Promise.allSettled([this.check(), staging.mapAsync(GPUMapMode.READ)]);
			if (checked.status === 'rejected') throw checked.reason;
			// A lost device reports no errors, but it maps nothing either.
			if (mapped.status === 'rejected') throw new Error(this.#fail(LOST));
			const all = staging.getMappedRange();
			return reads.map(({ bytes }, i) => new Float32Array(all.slice(starts[i], starts[i] + bytes)));
		} finally {
			staging.destroy();
		}
	}

	/** Gives the first cause, from which the later ones follow. */
	#fail(cause: string): string {
		this.#announce((this.#fault ??= cause));
		return this.#fault;
	}
}

function causeOf(error: GPUError): string {
	return error instanceof GPUOutOfMemoryError ? 'the card ran out of memory' : 'the card reported an error';
}
