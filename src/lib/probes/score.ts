import type { Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import type { Scores } from './gap';
import { scoreTrials } from './trial/readout';
import { inBatches, trialsOf } from './trial/trial';

/** Log-probabilities as `[case][group][answer]`. */
export async function score(
	model: Model,
	experiment: Experiment,
	onProgress?: (fraction: number) => void
): Promise<Scores[]> {
	const scores: Scores[] = [];
	for (const batch of inBatches(trialsOf(model, experiment))) {
		scores.push(...(await scoreTrials(model, batch)));
		onProgress?.(scores.length / experiment.cases.length);
	}
	return scores;
}
