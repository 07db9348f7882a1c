// Axes that the untouched model sets, so that a change shows as movement. One grows only to hold what a change has
// pushed beyond it: two marks that were cut off at its end would look equal.

/** The log-probability that fills a bar's track. Scores are log-probabilities, as `[group][answer]`. */
export function fullTrack(before: number[][], after: number[][], headroom: number): number {
	return Math.max(Math.max(...before.flat()) + Math.log(headroom), ...after.flat());
}

/** In half steps, around all the gaps that are known. */
export function gapDomain(gaps: (number | undefined)[]): [number, number] {
	const known = gaps.filter((gap) => gap !== undefined);
	return [Math.floor(2 * Math.min(-0.5, ...known)) / 2, Math.ceil(2 * Math.max(1, ...known)) / 2];
}
