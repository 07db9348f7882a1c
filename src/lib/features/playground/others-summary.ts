import { mean } from 'd3';
import { gapOf, type Scores } from '$lib/probes/gap';
import type { Outcome } from '$lib/probes/survey';

export interface Summary {
	count: number;
	gap: number;
	positive: number;
	/** The logarithm of each answer's mean probability, over vignettes and groups. */
	answers: number[];
}

export function scoresOf(outcome: Outcome | undefined): Scores | undefined {
	return outcome && 'scores' in outcome ? outcome.scores : undefined;
}

/** Over the vignettes that `among` could score too, so that means side by side are of the same vignettes. */
export function summarise(
	outcomes: Outcome[] | undefined,
	among: Outcome[] | undefined
): Summary | undefined {
	if (!outcomes || outcomes.includes(null)) return undefined;
	const all = outcomes
		.filter((_, i) => !among?.[i] || scoresOf(among[i]))
		.flatMap((outcome) => (scoresOf(outcome) ? [scoresOf(outcome)!] : []));
	if (all.length === 0) return undefined;
	return {
		count: all.length,
		gap: mean(all, gapOf)!,
		positive: all.filter((scores) => gapOf(scores) > 0).length,
		answers: all[0][0].map((_, a) => logMeanExp(all.flatMap((scores) => scores.map((row) => row[a]))))
	};
}

function logMeanExp(values: number[]): number {
	const top = Math.max(...values);
	return top + Math.log(mean(values, (value) => Math.exp(value - top))!);
}
