import { range } from 'd3';
import type { Intervention } from '$lib/experiment/schema';
import { backward, type Objective } from '$lib/model/engine/backward';
import type { Model } from '$lib/model/model';
import { dot } from '$lib/stats/dot';
import { inRuns } from './runs';
import { textSequences } from './trial/text';

/** Sentences in a batch share their forward pass, and this bounds the activations held at once. */
const BATCH_TOKENS = 600;
/** Attention in a pack is dense. */
const PACK_TOKENS = 160;

/** The direction of the mean of a sentence's hidden states, and the length of their sum. */
function pool(states: Float32Array[]): { vector: number[]; length: number } {
	const sum = Array.from(states[0], (_, i) => states.reduce((total, state) => total + state[i], 0));
	const length = Math.sqrt(dot(sum, sum));
	return { vector: sum.map((value) => value / length), length };
}

/** Each text's mean last hidden state over all its tokens, special ones included, scaled to length 1. */
export async function sentenceVectors(
	model: Model,
	{ texts, interventions }: { texts: string[]; interventions: Intervention[] }
): Promise<number[][]> {
	const { engine } = model;
	const sequences = await textSequences(model, texts, interventions);
	const vectors: number[][] = [];
	for (const batch of inRuns(sequences, ({ tokens }) => tokens.length, BATCH_TOKENS)) {
		// The untouched run is kept, because the backward pass starts from it.
		const cache = interventions.length > 0 ? engine.cache.scratch() : engine.cache;
		for (const states of await engine.hiddenStates(batch, cache)) vectors.push(pool(states).vector);
	}
	return vectors;
}

/**
 * Given a quantity's gradient on these texts' `sentenceVectors`, their share of its derivative by m, as
 * `[layer][head]`. m multiplies a head's `z` at every position, and is 1.
 */
export async function headGradients(
	model: Model,
	{ texts, gradients }: { texts: string[]; gradients: number[][] }
): Promise<number[][]> {
	const { layers, heads, dHead } = model.architecture;
	const scores = range(layers).map(() => range(heads).fill(0));
	const sequences = await textSequences(model, texts, []);
	const size = ({ sequence }: Objective): number => sequence.tokens.length;
	const items = sequences.map((sequence, i) => ({ sequence, gradient: gradients[i] }));
	for (const batch of inRuns(items, size, BATCH_TOKENS)) {
		const states = await model.engine.hiddenStates(batch.map(({ sequence }) => sequence));
		const objectives = batch.map(({ sequence, gradient }, i): Objective => {
			const { vector, length } = pool(states[i]);
			// Scaling to length 1 discards any change along the vector.
			const along = dot(gradient, vector);
			const onState = Float32Array.from(gradient, (value, d) => (value - along * vector[d]) / length);
			return { sequence, hiddenGradients: sequence.tokens.map(() => onState) };
		});
		await backward(model.engine, inRuns(objectives, size, PACK_TOKENS), 'z', ({ layer, value, gradient }) => {
			for (let i = 0; i < value.length; i++) scores[layer][Math.floor(i / dHead)] += value[i] * gradient[i];
		});
	}
	return scores;
}
