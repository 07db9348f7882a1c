import { sum } from 'd3';
import type { Request } from '$lib/model/engine/engine';
import type { Model } from '$lib/model/model';
import { generate, type GenerateRequest } from './generate';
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
	const layer = model.architecture.layers - 1;
	const requests = samples.map(({ ids }): Request => ({
		sequence: { tokens: [...prompt, ...ids.slice(0, -1)], edits: [] },
		reads: ids.map((_, i) => ({ layer, site: 'resid_post', position: prompt.length - 1 + i }))
	}));
	const streams = await model.engine.run(requests, model.engine.cache.scratch());
	const drawn = samples.flatMap(({ ids }) => ids);
	const losses = await model.engine.predict(streams.flat(), (logProbs, i) => -logProbs[drawn[i]]);
	return plain.map((each) => ({ ...each, loss: sum(losses.splice(0, each.tokens)) }));
}
