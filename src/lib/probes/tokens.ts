import { problemOf } from '$lib/experiment/errors';
import type { Experiment } from '$lib/experiment/schema';
import type { Checkpoint } from '$lib/model/model';
import { prepareCase } from './trial/prepare';
import { resolve } from './trial/resolve';

/** The ids of each group's prompt, and of each answer. */
export type CaseTokens = { prompts: number[][]; answers: number[][] };

/** Each case's token ids, or why it cannot run. Needs only the tokenizer. */
export async function tokens(
	model: Checkpoint,
	experiment: Experiment
): Promise<(CaseTokens | { problem: string })[]> {
	return experiment.cases.map((each) => {
		try {
			// Alone, so that a message does not cite the case's place in a list that the reader may not see.
			const item = prepareCase(model, { ...experiment, cases: [each] });
			resolve(model, item, experiment.interventions);
			return { prompts: item.prompts.map(({ ids }) => ids), answers: item.answers };
		} catch (error) {
			return problemOf(error);
		}
	});
}
