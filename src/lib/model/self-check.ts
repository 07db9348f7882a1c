import { range } from 'd3';
import type { Architecture } from './architecture';
import type { Backend } from './backends/backend';
import { backward } from './engine/backward';
import { Engine } from './engine/engine';
import { loadNetwork, type Network } from './engine/network';
import type { Sequence } from './engine/rows';
import { randomWeights } from './random-weights';

/** The product's promise against PyTorch. */
const TOLERANCE = 1e-3;
const VOCABULARY = 256;
const TOKENS = 40;
/** The timed pair is like a short vignette's: two prompts of this length that begin alike. */
const PAIR = { tokens: 20, shared: 6 };
const MOST_ROUNDS = 3;
/** No further round would overturn a lead of this many times. */
const CLEAR_LEAD = 2;

/** Milliseconds for a pair of prompts to pass through as many layers as the model has. */
export interface PairTimes {
	candidate: number;
	trusted: number;
}

/**
 * Some GPUs compute wrong float32 results without any error (onnxruntime#29807). This runs two random layers of the
 * real model's shape, forwards and backwards, on both backends. It lowers that risk; it cannot remove it. Given a
 * clock, it also times backends that agree.
 */
export async function selfCheck(
	architecture: Architecture,
	candidate: Backend,
	trusted: Backend,
	clock?: () => number
): Promise<{ agrees: boolean; times?: PairTimes }> {
	// A classifier's layers are checked as a language model's, since the test needs log-probabilities.
	const weights = randomWeights({
		...architecture,
		classes: undefined,
		layers: 2,
		vocabulary: VOCABULARY,
		context: TOKENS
	});
	const networks: Network[] = [];
	try {
		for (const backend of [candidate, trusted]) networks.push(await loadNetwork(weights, backend));
		const [actual, expected] = [await knownAnswer(networks[0]), await knownAnswer(networks[1])];
		const agrees = expected.every((value, i) => Math.abs(value - actual[i]) <= TOLERANCE);
		return { agrees, times: agrees && clock ? await race(networks, architecture.layers, clock) : undefined };
	} finally {
		for (const { device } of networks) await device.release();
	}
}

async function knownAnswer(network: Network): Promise<number[]> {
	const engine = new Engine(network);
	const tokens = range(TOKENS).map((i) => (37 * i) % VOCABULARY);
	const masked: Sequence = {
		tokens,
		edits: [{ layer: 0, site: 'z', head: 0, position: TOKENS / 2, keep: 0 }]
	};
	const reads = [{ layer: 1, site: 'resid_post' as const, position: TOKENS - 1 }];
	const answer: number[] = [];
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
}

/** Each backend's best round. They take turns, so that whatever else the machine does slows them alike. */
async function race(networks: Network[], layers: number, clock: () => number): Promise<PairTimes> {
	// Not timed: a graphics card compiles shaders for each new number of rows.
	for (const network of networks) await runPair(network, 2);
	const best = networks.map(() => Infinity);
	for (let round = 0; round < MOST_ROUNDS; round++) {
		for (const [i, network] of networks.entries()) {
			const start = clock();
			await runPair(network, layers);
			best[i] = Math.min(best[i], clock() - start);
		}
		if (Math.max(...best) > CLEAR_LEAD * Math.min(...best)) break;
	}
	return { candidate: best[0], trusted: best[1] };
}

/** The two layers alternate up to that depth, so that a card's one read-back weighs what it does in the real model. */
async function runPair(network: Network, layers: number): Promise<void> {
	const blocks = range(layers).map((layer) => network.blocks[layer % 2]);
	const engine = new Engine({ ...network, blocks, architecture: { ...network.architecture, layers } });
	const requests = [0, 1].map((prompt) => ({
		sequence: { tokens: range(PAIR.tokens).map((i) => (i === PAIR.shared ? prompt : i)), edits: [] },
		reads: [{ layer: layers - 1, site: 'resid_post' as const, position: PAIR.tokens - 1 }]
	}));
	await engine.run(requests);
}
