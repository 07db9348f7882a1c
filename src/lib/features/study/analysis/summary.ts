import { gapOf, meanLogChances, type Scores } from '$lib/probes/gap';
import { clusteredMean, type Estimate } from '$lib/stats/interval';
import { remembered } from '$lib/stats/remembered';
import type { StudyCase, Scored } from './design';

export interface ScoredCase {
	row: StudyCase;
	/** Of the two compared groups. */
	scores: Scores;
}

const rememberedMean = remembered(clusteredMean);

/** The mean of `value`, with an interval that resamples templates. */
export function estimateOf<T extends { row: StudyCase }>(
	points: T[],
	value: (point: T) => number,
	seed: number
): Estimate {
	return rememberedMean(
		points.map(value),
		points.map(({ row }) => row.template),
		seed
	);
}

/** The mean probability of each answer, over these prompts' log-probabilities. */
export function chancesOf(prompts: number[][]): number[] {
	return meanLogChances(prompts.map((logProbs) => logProbs.slice(0, 2))).map(Math.exp);
}

/** What one list of interventions did, on the cases that it fits. */
export interface ChangedCases {
	points: (ScoredCase & { before: Scores })[];
	gap: Estimate;
	effect: Estimate;
	chances: number[];
}

export function changedCasesOf(
	untouched: ScoredCase[],
	scored: Scored[],
	seed: number
): ChangedCases | undefined {
	const points = untouched.flatMap(({ row, scores: before }, i) =>
		typeof scored[i] === 'object' ? [{ row, before, scores: scored[i] }] : []
	);
	if (points.length === 0) return undefined;
	return {
		points,
		gap: estimateOf(points, ({ scores }) => gapOf(scores), seed),
		effect: estimateOf(points, ({ before, scores }) => gapOf(scores) - gapOf(before), seed),
		chances: chancesOf(points.flatMap(({ scores }) => scores))
	};
}
