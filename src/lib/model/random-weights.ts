import { seededRandom } from '$lib/stats/random';
import type { Architecture } from './architecture';
import type { TensorEntry } from './checkpoint/safetensors';
import { elementsIn } from './checkpoint/shape';
import type { Weights } from './checkpoint/weights';
import { weightSpecs } from './engine/network';

/** Drawing millions of numbers would delay the start, so this many repeat. It is a prime, so no two rows are alike. */
const PERIOD = 16_381;

/** Seeded weights of any architecture, as bfloat16, which is how most models are stored. */
export function randomWeights(architecture: Architecture): Weights {
	const specs = weightSpecs(architecture);
	const random = seededRandom(0);
	const tensors = new Map(
		specs.map(({ name, layer, shape }) => {
			const [centre, spread] = shape.length === 1 ? [1, 1] : [0, 3 / Math.sqrt(architecture.dModel)];
			return [`${name} ${layer}`, repeating(shape, () => centre + spread * (random() - 0.5))];
		})
	);
	return {
		architecture,
		specs,
		locate({ name, layer, firstRow = 0 }) {
			const tensor = tensors.get(`${name} ${layer}`)!;
			const rowStep = tensor.shape.at(-1)!;
			return { tensor, start: firstRow * rowStep, rowStep };
		}
	};
}

function repeating(shape: number[], draw: () => number): TensorEntry {
	const size = 2 * elementsIn(shape);
	const floats = new Float32Array(Math.min(PERIOD, size / 2)).map(draw);
	const halves = new Uint16Array(new Uint32Array(floats.buffer).map((bits) => bits >>> 16));
	const period = new Uint8Array(halves.buffer);
	return {
		dtype: 'BF16',
		shape,
		readable: true,
		size,
		async read(bytes = new Uint8Array(size)) {
			for (let at = 0; at < size; at += period.length) bytes.set(period.subarray(0, size - at), at);
			return { dtype: 'BF16', bytes };
		}
	};
}
