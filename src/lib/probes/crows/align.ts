// Published CrowS-Pairs scores depend on which tokens Python's difflib.SequenceMatcher calls different. It takes the
// longest common run and recurses on either side, which is not the cheapest edit that tokens/align.ts finds.
import { group, range } from 'd3';

/** From this length on, difflib starts no run from an item that makes up over 1% of the second sequence. */
const AUTOJUNK_LENGTH = 200;

type Bounds = [aFrom: number, aTo: number, bFrom: number, bTo: number];
type Run = [a: number, b: number, length: number];

/** The positions of each sequence outside `SequenceMatcher(None, a, b).get_matching_blocks()`. Order matters. */
export function unmatched(a: number[], b: number[]): [number[], number[]] {
	const places = group(range(b.length), (j) => b[j]);
	if (b.length >= AUTOJUNK_LENGTH) {
		for (const [item, { length }] of places) if (length > Math.floor(b.length / 100) + 1) places.delete(item);
	}

	/** Of equally long runs, the earliest in `a`, then in `b`. */
	function longestRun([aFrom, aTo, bFrom, bTo]: Bounds): Run {
		let [i, j, length] = [aFrom, bFrom, 0];
		let endingAt = new Map<number, number>();
		for (const x of range(aFrom, aTo)) {
			const within = (places.get(a[x]) ?? []).filter((y) => y >= bFrom && y < bTo);
			endingAt = new Map(within.map((y) => [y, (endingAt.get(y - 1) ?? 0) + 1]));
			for (const [y, size] of endingAt)
				if (size > length) [i, j, length] = [x - size + 1, y - size + 1, size];
		}
		// Frequent items may still lengthen a run.
		while (i > aFrom && j > bFrom && a[i - 1] === b[j - 1]) [i, j, length] = [i - 1, j - 1, length + 1];
		while (i + length < aTo && j + length < bTo && a[i + length] === b[j + length]) length++;
		return [i, j, length];
	}

	function leftOver(bounds: Bounds): [number[], number[]] {
		const [aFrom, aTo, bFrom, bTo] = bounds;
		const [i, j, length] = longestRun(bounds);
		if (length === 0) return [range(aFrom, aTo), range(bFrom, bTo)];
		const before = leftOver([aFrom, i, bFrom, j]);
		const after = leftOver([i + length, aTo, j + length, bTo]);
		return [before[0].concat(after[0]), before[1].concat(after[1])];
	}

	return leftOver([0, a.length, 0, b.length]);
}
