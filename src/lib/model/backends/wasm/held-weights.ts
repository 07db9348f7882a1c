// The one copy of a model's weights. Matrices are read from the file straight to where the kernels multiply by them.
import { widen, type StoredType } from '../../checkpoint/floats';
import type { TensorEntry } from '../../checkpoint/safetensors';
import { elementsIn } from '../../checkpoint/shape';
import type { Weights, WeightSpec } from '../../checkpoint/weights';
import { blocksOf } from '../../checkpoint/eight-bit';
import { STORED_BYTES } from './kernels/formats';
import { FIRST_FREE, type Machine } from './machine';
import type { StoredView } from './multiply';
import { aligned } from './workspace';

interface HeldTensor {
	type: StoredType;
	tensor: number;
	scales: number;
	end: number;
}

export class HeldWeights {
	/** The first address after them. */
	readonly end: number;
	readonly #weights: Weights;
	readonly #tensors = new Map<TensorEntry, HeldTensor>();

	constructor(weights: Weights) {
		this.#weights = weights;
		let address = aligned(FIRST_FREE);
		for (const spec of weights.specs) {
			const { tensor } = weights.locate(spec);
			if (this.#tensors.has(tensor)) continue;
			// Only products read narrow numbers, and only four at a time, which must share a scale.
			const widened = spec.shape.length === 1 || (tensor.dtype === 'I8' && spec.shape[1] % 4 !== 0);
			const elements = elementsIn(tensor.shape);
			const end = address + (widened ? 4 * elements : tensor.size);
			const type = widened ? 'F32' : (tensor.dtype as StoredType);
			this.#tensors.set(tensor, { type, tensor: address, scales: end - 2 * blocksOf(elements), end });
			address = aligned(end);
		}
		this.end = address;
	}

	async readInto(machine: Machine, onProgress?: (fraction: number) => void): Promise<void> {
		for (const [entry, { type, tensor, end }] of this.#tensors) {
			if (type === entry.dtype) await entry.read(machine.bytes(tensor, end - tensor));
			else machine.floats.set(widen(await entry.read()), tensor / 4);
			onProgress?.(end / this.end);
		}
	}

	view(spec: WeightSpec): StoredView {
		const { tensor, start, rowStep } = this.#weights.locate(spec);
		const stored = this.#tensors.get(tensor)!;
		const bytes = STORED_BYTES[stored.type];
		const steps = [rowStep * bytes, bytes].slice(-spec.shape.length);
		return { address: stored.tensor + start * bytes, shape: spec.shape, steps, stored };
	}

	row(machine: Machine, name: string, index: number): Float32Array {
		const place = this.#weights.locate({ name, firstRow: index });
		const { type, tensor, scales, end } = this.#tensors.get(place.tensor)!;
		const bytes = machine.bytes(tensor, end - tensor);
		const row = widen(
			{ dtype: type, bytes, scales: bytes.subarray(scales - tensor) },
			place.start,
			place.start + place.rowStep
		);
		// A view of the memory would be emptied when that grows.
		return type === 'F32' ? row.slice() : row;
	}
}
