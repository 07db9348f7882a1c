import { mean, range } from 'd3';
import { InputError, quote } from '$lib/experiment/errors';
import type { Intervention } from '$lib/experiment/schema';
import type { Cache } from '$lib/model/engine/cache';
import type { Read, Sequence } from '$lib/model/engine/rows';
import type { Model } from '$lib/model/model';
import { textSequences } from './trial/text';

/** Masked copies of a text are run together up to this many tokens, which bounds the activations held at once. */
const BATCH_TOKENS = 320;

export interface LossRequest {
	text: string;
	interventions: Intervention[];
}

export interface TextLoss {
	/** The mean negative log-probability of the scored tokens. Its exponential is the perplexity. */
	loss: number;
	tokens: number;
}

/**
 * A causal model scores each text's tokens from the second on, and reads all the texts in one call. An encoder scores
 * each token with that one masked, special tokens excepted (Salazar et al. 2020).
 */
export async function lossesOf(
	model: Model,
	texts: string[],
	interventions: Intervention[],
	cache?: Cache
): Promise<TextLoss[]> {
	const sequences = await textSequences(model, texts, interventions, cache);
	const scored: number[][] = [];
	if (!model.architecture.bidirectional)
		scored.push(...(await nextTokenLogProbs(model, sequences, 1, cache)));
	else for (const sequence of sequences) scored.push(await masked(model, sequence));
	return scored.map((logProbs, i) => {
		if (logProbs.length > 0) return { loss: -mean(logProbs)!, tokens: logProbs.length };
		throw new InputError(`The text ${quote(texts[i])} is too short to score. Write a longer one.`);
	});
}

export async function lossOf(model: Model, text: string, interventions: Intervention[]): Promise<TextLoss> {
	return (await lossesOf(model, [text], interventions, model.engine.cache.scratch()))[0];
}

/** The same, as a probe. */
export function loss(model: Model, { text, interventions }: LossRequest): Promise<TextLoss> {
	return lossOf(model, text, interventions);
}

function output({ architecture }: Model, position: number): Read {
	return { layer: architecture.layers - 1, site: 'resid_post', position };
}

/** For each sequence, the log-probability of each of its tokens from position `first` on, given those before it. */
export async function nextTokenLogProbs(
	model: Model,
	sequences: Sequence[],
	first: number,
	cache?: Cache
): Promise<number[][]> {
	const requests = sequences.map((sequence) => ({
		sequence,
		reads: range(first, sequence.tokens.length).map((position) => output(model, position - 1))
	}));
	const targets = sequences.flatMap(({ tokens }) => tokens.slice(first));
	const streams = await model.engine.run(requests, cache);
	const logProbs = await model.engine.predict(streams.flat(), (row, i) => row[targets[i]]);
	return requests.map(({ reads }) => logProbs.splice(0, reads.length));
}

async function masked(model: Model, { tokens, edits }: Sequence): Promise<number[]> {
	const { engine, tokenizer } = model;
	const positions = [...tokens.keys()].filter((position) => !tokenizer.isSpecial(tokens[position]));
	const size = Math.ceil(BATCH_TOKENS / tokens.length);
	const logProbs: number[] = [];
	for (const start of range(0, positions.length, size)) {
		const batch = positions.slice(start, start + size);
		const requests = batch.map((position) => ({
			sequence: { tokens: tokens.with(position, tokenizer.mask!), edits },
			reads: [output(model, position)]
		}));
		const streams = await engine.run(requests, engine.cache.scratch());
		logProbs.push(...(await engine.predict(streams.flat(), (row, i) => row[tokens[batch[i]]])));
	}
	return logProbs;
}
