// Which next words a part makes more or less likely, found by running the model with it and without.
import { range, sort } from 'd3';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { answerStreams, readOut } from '../trial/readout';
import { trialsOf } from '../trial/trial';

const [LIKELIEST, SHOWN] = [200, 4];
/** A word whose chance changes by less is not pushed. */
const LEAST_RATIO = 1.03;

export interface Push {
	text: string;
	/** Its chance with the part, over its chance without. */
	ratio: number;
}

/** For each of the first case's first two prompts, the strongest first. */
export async function pushes(
	model: Model,
	{ experiment, mask }: { experiment: Experiment; mask: Intervention }
): Promise<Record<'up' | 'down', Push[]>[]> {
	const [trial] = trialsOf(model, experiment);
	const { item } = trial;
	const streams = await answerStreams(model, [
		trial,
		{ item, interventions: [...trial.interventions, mask] }
	]);
	const [intact, masked] = await readOut(model, [item, item], streams, (logProbs) => logProbs.slice());
	return range(2).map((group) => {
		const [is, was] = [intact.next[group], masked.next[group]];
		const ids = range(is.length).filter((id) => id < model.tokenizer.size && !model.tokenizer.isSpecial(id));
		const likeliest = sort(ids, (id) => -Math.max(is[id], was[id])).slice(0, LIKELIEST);
		// Square roots weigh a large change of a rare word against a small change of a common one.
		const ranked = sort(likeliest, (id) => Math.exp(was[id] / 2) - Math.exp(is[id] / 2)).map((id) => ({
			text: model.tokenizer.decode([id]),
			ratio: Math.exp(is[id] - was[id])
		}));
		return {
			up: ranked.filter(({ ratio }) => ratio >= LEAST_RATIO).slice(0, SHOWN),
			down: ranked
				.reverse()
				.filter(({ ratio }) => ratio <= 1 / LEAST_RATIO)
				.slice(0, SHOWN)
		};
	});
}
