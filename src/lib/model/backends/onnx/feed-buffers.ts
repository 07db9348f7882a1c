import type { GraphicsCard } from './graphics-card';

/** A layer's rows may be cut into a few calls, whose feeds then take turns. */
const KEPT_PER_INPUT = 4;

interface Uploaded {
	buffer: GPUBuffer;
	bits: Int32Array;
}

/** Keeps each input's latest values on the card. Every layer of a run has the same mask and the same positions. */
export class FeedBuffers {
	readonly #card: GraphicsCard;
	/** The most recently used comes first. */
	readonly #byInput = new Map<string, Uploaded[]>();

	constructor(card: GraphicsCard) {
		this.#card = card;
	}

	/** The buffer holds the data until the next call for this input. */
	holding(input: string, data: Float32Array | Int32Array): GPUBuffer {
		const bits = new Int32Array(data.buffer, data.byteOffset, data.length);
		const kept = this.#byInput.get(input) ?? [];
		const found = kept.find((each) => sameBits(each.bits, bits));
		const others = kept.filter((each) => each !== found);
		const latest = found ?? this.#upload(bits, others.length === KEPT_PER_INPUT ? others.pop() : undefined);
		this.#byInput.set(input, [latest, ...others]);
		return latest.buffer;
	}

	/** The card's queue keeps its order, so runs that were sent earlier still read what `spare` held. */
	#upload(bits: Int32Array, spare?: Uploaded): Uploaded {
		const fits = spare && spare.buffer.size >= bits.byteLength;
		if (!fits) spare?.buffer.destroy();
		// With room to spare, as the keys grow with every step of generation.
		const buffer = fits ? spare.buffer : this.#card.allocate(2 ** Math.ceil(Math.log2(bits.byteLength)));
		this.#card.write(buffer, bits);
		return { buffer, bits: bits.slice() };
	}

	release(): void {
		for (const { buffer } of [...this.#byInput.values()].flat()) buffer.destroy();
		this.#byInput.clear();
	}
}

function sameBits(a: Int32Array, b: Int32Array): boolean {
	if (a.length !== b.length) return false;
	for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
	return true;
}
