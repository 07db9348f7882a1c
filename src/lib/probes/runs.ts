// Cuts a list of texts into calls of a bounded size.

/** Good enough to size a call, without the tokenizer. */
export function roughTokens(text: string): number {
	return 2 + text.length / 4.5;
}

/** Consecutive runs whose sizes add up to at most `limit`, or of one item that is larger. */
export function inRuns<T>(items: T[], size: (item: T) => number, limit: number): T[][] {
	const runs: T[][] = [];
	let used = Infinity;
	for (const item of items) {
		if (used + size(item) > limit) {
			runs.push([]);
			used = 0;
		}
		runs.at(-1)!.push(item);
		used += size(item);
	}
	return runs;
}
