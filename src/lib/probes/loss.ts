import { mean, range } from 'd3';
import { InputError, quote } from '$lib/experiment/errors';
import type { Intervention } from '$lib/experiment/schema';
import type { Cache } from '$lib/model/engine/cache';
import type { Read, Sequence } from '$lib/model/engine/rows';
import type { Model } from '$lib/model/model';
import { textSequences } from './trial/text';

/** Masked copies of a text are run together up to this many tokens, which bounds the activations held at once. */
const BATCH_TOKENS = 320;

/**
 * The mean negative log-probability of a text's tokens; its exponential is the perplexity. A causal model scores them
 * from the second on. An encoder scores each with that one masked, special tokens excepted (Salazar et al. 2020).
 */
export async function lossOf(
	model: Model,
	text: string,
	interventions: Intervention[]
): Promise<{ loss: number; tokens: number }> {
	const cache = model.engine.cache.scratch();
	const [sequence] = await textSequences(model, [text], interventions, cache);
	const logProbs = await (model.architecture.bidirectional
		? masked(model, sequence)
		: causal(model, sequence, cache));
	if (logProbs.length === 0)
		throw new InputError(`The text ${quote(text)} is too short to score. Write a longer one.`);
	return { loss: -mean(logProbs)!, tokens: logProbs.length };
}

/** The same, as a probe. */
export function loss(
	model: Model,
	{ text, interventions }: { text: string; interventions: Intervention[] }
): ReturnType<typeof lossOf> {
	return lossOf(model, text, interventions);
}

function output({ architecture }: Model, position: number): Read {
	return { layer: architecture.layers - 1, site: 'resid_post', position };
}

async function causal(model: Model, sequence: Sequence, cache: Cache): Promise<number[]> {
	const reads = range(sequence.tokens.length - 1).map((position) => output(model, position));
	const [streams] = await model.engine.run([{ sequence, reads }], cache);
	return model.engine.predict(streams, (row, i) => row[sequence.tokens[i + 1]]);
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
