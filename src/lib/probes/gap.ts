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
