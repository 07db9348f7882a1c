/** One case's log-probabilities, as `[group][answer]`. */
export type Scores = number[][];

export function logOdds([first, second]: number[]): number {
	return first - second;
}

export function gapOf([first, second]: Scores): number {
	return logOdds(first) - logOdds(second);
}
