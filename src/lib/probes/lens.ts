import { maxIndex, range } from 'd3';
import type { Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import type { Scores } from './gap';
import { answerStreams, readOut } from './trial/readout';
import { trialsOf } from './trial/trial';

export interface LensLayer {
	scores: Scores;
	/** Each group's likeliest next token. */
	top: string[];
}

/** The logit lens on the first case: the output if the model stopped after each layer. */
export async function lens(model: Model, experiment: Experiment): Promise<LensLayer[]> {
	const [trial] = trialsOf(model, experiment);
	const layers = range(model.architecture.layers);
	const streams: Float32Array[][][] = [];
	// The last layer first, which leaves the others in the cache.
	for (const layer of layers.toReversed()) streams[layer] = await answerStreams(model, [trial], layer);
	const readouts = await readOut(
		model,
		layers.map(() => trial.item),
		streams.flat(),
		(logProbs) => maxIndex(logProbs)
	);
	return readouts.map(({ scores, next }) => ({
		scores,
		top: next.map((id) => model.tokenizer.decode([id]))
	}));
}
