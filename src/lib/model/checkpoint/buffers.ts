export type Allocate = (bytes: number) => ArrayBuffer;

export const fresh: Allocate = (bytes) => new ArrayBuffer(bytes);

/** Memory for one layer's weights after another's. Touching new memory takes longer than reading and widening them. */
export class Buffers {
	#lent: ArrayBuffer[] = [];
	#free: ArrayBuffer[] = [];

	/** What it returns is not cleared. */
	allocate: Allocate = (bytes) => {
		const at = this.#free.findIndex((buffer) => buffer.byteLength === bytes);
		const buffer = at < 0 ? fresh(bytes) : this.#free.splice(at, 1)[0];
		this.#lent.push(buffer);
		return buffer;
	};

	/** All that was handed out may now be overwritten. */
	reclaim(): void {
		this.#free.push(...this.#lent.splice(0));
	}
}
