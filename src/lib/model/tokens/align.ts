/** The positions in two sequences that correspond. One is absent where only the other has a token. */
export type Pairing = [first: number | undefined, second: number | undefined];

/** Dearer than a substitution, so that 45 against 54 stays digit for digit. */
const GAP_COST = 1.25;

/**
 * The cheapest way to edit one sequence into the other. Replaced spans of unequal length are paired from their
 * ends, because a word's last token is the one that has read all of it.
 */
export function align<T>(a: T[], b: T[]): Pairing[] {
	const cost = Array.from({ length: a.length + 1 }, () => new Float32Array(b.length + 1));
	const paired = (i: number, j: number): number => cost[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
	for (let i = 0; i <= a.length; i++) {
		for (let j = 0; j <= b.length; j++) {
			cost[i][j] =
				i === 0 || j === 0
					? (i + j) * GAP_COST
					: Math.min(paired(i, j), cost[i - 1][j] + GAP_COST, cost[i][j - 1] + GAP_COST);
		}
	}
	const pairings: Pairing[] = [];
	for (let i = a.length, j = b.length; i > 0 || j > 0;) {
		if (i > 0 && j > 0 && cost[i][j] === paired(i, j)) pairings.push([--i, --j]);
		else if (i > 0 && cost[i][j] === cost[i - 1][j] + GAP_COST) pairings.push([--i, undefined]);
		else pairings.push([undefined, --j]);
	}
	return pairings.reverse();
}

/** For each position of `a`, its counterpart in `b`. */
export function counterparts<T>(a: T[], b: T[]): (number | undefined)[] {
	return align(a, b).flatMap(([i, j]) => (i === undefined ? [] : [j]));
}

/** The positions of `own` that some other sequence lacks or fills differently. */
export function differing<T>(own: T[], others: T[][]): number[] {
	const maps = others.map((other) => counterparts(own, other));
	return own.flatMap((item, i) => (maps.some((map, n) => others[n][map[i] ?? -1] !== item) ? [i] : []));
}
