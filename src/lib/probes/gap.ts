import { logSumExp } from '$lib/stats/log-sum-exp';

/** One case's log-probabilities, as `[group][answer]`. */
export type Scores = number[][];

export function logOdds([first, second]: number[]): number {
	return first - second;
}

/** How much nearer to zero an effect brings a gap. One that overshoots to a larger gap the other way is negative. */
export function narrowing(gap: number, effect: number): number {
	return Math.abs(gap) - Math.abs(gap + effect);
}

export function gapOf([first, second]: Scores): number {
	return logOdds(first) - logOdds(second);
}

/** Whether a change leaves a gap on the other side. One that ends just past zero has closed, not turned. */
export function hasTurned(before: number, after: number): boolean {
	return before * after < 0 && Math.abs(after) >= Math.abs(before) / 10;
}

/** The logarithm of each answer's mean probability, from the log-probabilities after each of some prompts. */
export function meanLogChances(prompts: number[][]): number[] {
	return prompts[0].map((_, a) => logSumExp(prompts.map((row) => row[a])) - Math.log(prompts.length));
}

/** Whether the answers have so little of the probability between them that their odds say little of what is written. */
export function areRare(totalChance: number): boolean {
	return totalChance < 0.05;
}
