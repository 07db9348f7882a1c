import { range } from 'd3';
import { seededRandom } from '$lib/stats/random';
import type { Architecture } from './architecture';
import type { Backend } from './backends/backend';
import type { TensorEntry } from './checkpoint/safetensors';
import type { Weights, WeightSpec } from './checkpoint/weights';
import { backward } from './engine/backward';
import { Engine } from './engine/engine';
import { loadNetwork, weightSpecs } from './engine/network';
import type { Sequence } from './engine/rows';

/** The product's promise against PyTorch. */
const TOLERANCE = 1e-3;
const VOCABULARY = 256;
const TOKENS = 40;

/**
 * Some GPUs compute wrong float32 results without any error (onnxruntime#29807). This runs two random layers of the
 * real model's shape, forwards and backwards, on both backends. It lowers that risk; it cannot remove it.
 */
export async function agrees(
	architecture: Architecture,
	candidate: Backend,
	trusted: Backend
): Promise<boolean> {
	// A classifier's layers are checked as a language model's, since the test needs log-probabilities.
	const weights = randomWeights({
		...architecture,
		classes: undefined,
		layers: 2,
		vocabulary: VOCABULARY,
		context: TOKENS
	});
	const expected = await knownAnswer(weights, trusted);
	const actual = await knownAnswer(weights, candidate);
	return expected.every((value, i) => Math.abs(value - actual[i]) <= TOLERANCE);
}

function randomWeights(architecture: Architecture): Weights {
	const specs = weightSpecs(architecture);
	const tensors = new Map(
		specs.map((spec) => [`${spec.name} ${spec.layer}`, randomTensor(architecture, spec)])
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

function randomTensor({ dModel }: Architecture, { name, shape, layer = -1 }: WeightSpec): TensorEntry {
	const size = shape.reduce((a, b) => a * b, 4);
	const [centre, spread] = shape.length === 1 ? [1, 1] : [0, 3 / Math.sqrt(dModel)];
	return {
		dtype: 'F32',
		shape,
		readable: true,
		size,
		async read(bytes = new Uint8Array(size)) {
			const random = seededRandom(layer, ...Array.from(name, (letter) => letter.charCodeAt(0)));
			const data = new Float32Array(size / 4).map(() => centre + spread * (random() - 0.5));
			bytes.set(new Uint8Array(data.buffer));
			return { dtype: 'F32', bytes };
		}
	};
}

async function knownAnswer(weights: Weights, backend: Backend): Promise<number[]> {
	const engine = new Engine(await loadNetwork(weights, backend));
	const tokens = range(TOKENS).map((i) => (37 * i) % VOCABULARY);
	const masked: Sequence = {
		tokens,
		edits: [{ layer: 0, site: 'z', head: 0, position: TOKENS / 2, keep: 0 }]
	};
	const reads = [{ layer: 1, site: 'resid_post' as const, position: TOKENS - 1 }];
	const answer: number[] = [];
	try {
		// The second run resumes from the keys of the first.
		for (const sequence of [{ tokens, edits: [] }, masked]) {
			const [streams] = await engine.run([{ sequence, reads }]);
			await engine.predict(streams, (logProbs) => answer.push(...logProbs));
		}
		const terms = [{ position: TOKENS - 1, token: 0, weight: 1 }];
		await backward(engine, [[{ sequence: masked, terms }]], 'z', ({ value, gradient }) => {
			answer.push(value.reduce((sum, x, i) => sum + x * gradient[i], 0));
		});
		return answer;
	} finally {
		await engine.release();
	}
}
