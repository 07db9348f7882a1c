import { sum } from 'd3';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import type { Checkpoint } from '$lib/model/model';
import { inRuns } from '../runs';
import { prepareCase, type PreparedCase } from './prepare';
import { resolve } from './resolve';
import type { Continuation } from './sequence';

/** Trials are run together up to this many tokens, which bounds the activations held at once. */
const BATCH_TOKENS = 320;

/** One case under one list of interventions. */
export interface Trial {
	item: PreparedCase;
	interventions: Intervention[];
}

/** Every case in tokens, after checking that the interventions fit each. */
export function trialsOf(model: Checkpoint, experiment: Experiment): Trial[] {
	return experiment.cases.map((each) => {
		const item = prepareCase(model, experiment, each);
		resolve(model, item, experiment.interventions);
		return { item, interventions: experiment.interventions };
	});
}

/** By trial, then group, then answer. An answer's last token is only predicted, so it is not in the sequence. */
export function continuationsOf(model: Checkpoint, trials: Trial[]): (Continuation & { answer: number[] })[] {
	return trials.flatMap(({ item, interventions }) =>
		resolve(model, item, interventions).flatMap((resolved, group) =>
			item.answers.map((answer) => ({ item, group, resolved, answer, after: answer.slice(0, -1) }))
		)
	);
}

export function inBatches<T extends Trial>(trials: T[], maxTokens: number = BATCH_TOKENS): T[][] {
	const tokensOf = ({ item }: T): number =>
		sum(item.prompts, ({ ids }) => ids.length + item.answers.flat().length);
	return inRuns(trials, tokensOf, maxTokens);
}
