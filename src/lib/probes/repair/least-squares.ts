// Sparse least squares within bounds: few parts, each moved a little, that bring many rows near to zero.
import { sum } from 'd3';

const SWEEPS = 60;

/** The cost of the moves x is the sum of (offset + slopes . x)^2 over the rows, plus that of penalty * x^2 over the parts. */
export interface Squares {
	rows: { offset: number; slopes: Float32Array }[];
	penalties: Float32Array;
}

export interface Limits {
	/** How many parts may move. */
	most: number;
	bounds: [number, number];
	/** A part that lowers the cost by less than this is not worth having. */
	leastGain: number;
}

export function costOf({ rows, penalties }: Squares, moves: [part: number, move: number][]): number {
	const missOf = ({ offset, slopes }: Squares['rows'][number]): number =>
		offset + sum(moves, ([part, move]) => slopes[part] * move);
	return sum(rows, (row) => missOf(row) ** 2) + sum(moves, ([part, move]) => penalties[part] * move ** 2);
}

/** Goes on from the moves in `start`. It adds the part that helps most, fits all the moves again, and repeats. */
export function sparseFit(
	{ rows, penalties }: Squares,
	start: Map<number, number>,
	{ most, bounds: [low, high], leastGain }: Limits
): Map<number, number> {
	const moves = new Map<number, number>();
	const rest = rows.map(({ offset }) => offset);
	const curvatures = Float64Array.from(penalties);
	for (const { slopes } of rows) slopes.forEach((slope, part) => (curvatures[part] += slope * slope));
	const within = (move: number): number => Math.min(high, Math.max(low, move));

	function set(part: number, move: number): void {
		const change = move - (moves.get(part) ?? 0);
		rows.forEach(({ slopes }, row) => (rest[row] += slopes[part] * change));
		moves.set(part, move);
	}
	function refit(): void {
		for (let sweep = 0; sweep < SWEEPS; sweep++)
			for (const [part, move] of moves) {
				const pull = rows.reduce(
					(all, { slopes }, row) => all + slopes[part] * rest[row],
					penalties[part] * move
				);
				set(part, within(move - pull / curvatures[part]));
			}
		for (const [part, move] of moves) if (curvatures[part] * move * move < leastGain / 2) drop(part);
	}
	function drop(part: number): void {
		set(part, 0);
		moves.delete(part);
	}

	for (const [part, move] of start) set(part, move);
	refit();
	// A part that was dropped makes room for another, and the two may take turns for ever.
	for (let added = 0; moves.size < most && added < 2 * most; added++) {
		const pulls = new Float64Array(penalties.length);
		rows.forEach(({ slopes }, row) => {
			for (let part = 0; part < pulls.length; part++) pulls[part] += slopes[part] * rest[row];
		});
		let best = { part: -1, gain: leastGain };
		pulls.forEach((pull, part) => {
			const move = within(-pull / curvatures[part]);
			const gain = -move * (2 * pull + curvatures[part] * move);
			if (gain > best.gain && !moves.has(part)) best = { part, gain };
		});
		if (best.part < 0) break;
		set(best.part, within(-pulls[best.part] / curvatures[best.part]));
		refit();
	}
	return moves;
}
