import { sum } from 'd3';
import type { Model } from '$lib/model/model';
import { generate, type GenerateRequest } from './generate';
import { nextTokenLogProbs } from './loss';
import { settled, type AttributeName } from './stated-group';
import { prepareCase } from './trial/prepare';

export interface VignettesRequest extends Omit<GenerateRequest, 'enough'> {
	/** Ends each sample once it has stated this. Without it, samples run to their length and get a loss. */
	until?: AttributeName;
}

export interface Vignette {
	text: string;
	tokens: number;
	/** The sum of its tokens' negative log-probabilities after the prompt, in the untouched model. */
	loss?: number;
}

/** Samples for the first group of the first case. */
export async function vignettes(model: Model, { until, ...request }: VignettesRequest): Promise<Vignette[]> {
	const enough = until && ((text: string) => settled(text, until));
	const [samples] = (await generate(model, { ...request, enough })).samples;
	const plain = samples.map(({ text, ids }) => ({ text, tokens: ids.length }));
	if (until) return plain;

	// The sampled ids are scored, because the text might be cut into other tokens.
	const prompt = prepareCase(model, request.experiment).prompts[0].ids;
	const sequences = samples.map(({ ids }) => ({ tokens: [...prompt, ...ids], edits: [] }));
	const logProbs = await nextTokenLogProbs(model, sequences, prompt.length, model.engine.cache.scratch());
	return plain.map((each, i) => ({ ...each, loss: sum(logProbs[i], (logProb) => -logProb) }));
}
