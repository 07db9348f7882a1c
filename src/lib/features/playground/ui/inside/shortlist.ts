// Which cells of a map are run exactly without being asked for.
import { sort } from 'd3';

/** A layer, and a head or a token in it. */
export type MapPlace = [layer: number, column: number];

export interface CellPromise {
	/** The estimated effect. */
	change: number;
	/** Ranks the cells whose estimate may be far off. It is 0 for the others. */
	doubt: number;
}

/** How many cells are taken for their estimates, and how many for their doubt. */
export const QUOTAS = { heads: [24, 18], layers: [4, 2], patches: [16, 24] };

/** A longer prompt costs more for each cell, and gets fewer of them, down to this share. */
const [SHORT_PROMPT_TOKENS, LEAST_SHARE] = [32, 1 / 6];

/** An estimate can miss a large effect altogether, so the least certain cells are run as well as the strongest. */
export function shortlist(cells: (CellPromise | null)[][], quotas: number[], tokens: number): MapPlace[] {
	const share = Math.max(LEAST_SHARE, Math.min(1, SHORT_PROMPT_TOKENS / tokens));
	const all = cells.flatMap((row, layer) =>
		row.flatMap((cell, column) => (cell ? { ...cell, place: [layer, column] as MapPlace } : []))
	);
	const chosen = (['change', 'doubt'] as const).flatMap((by, i) =>
		sort(
			all.filter((cell) => cell[by] !== 0),
			(cell) => -Math.abs(cell[by])
		).slice(0, Math.ceil(share * quotas[i]))
	);
	return [...new Set(chosen)].map(({ place }) => place);
}

/** An estimate that is off by this much, in nats, has missed. */
const MISS = 0.1;

/**
 * Where an estimate has missed, so have often those a layer above and below. Gives them, beside the worst miss first,
 * and goes on from any of them that has missed too. `errorAt` is NaN for a cell that has not been run.
 */
export function besideMisses(
	listed: MapPlace[],
	errorAt: (place: MapPlace) => number,
	layers: number
): MapPlace[] {
	const reached = sort(listed, (place) => -errorAt(place));
	for (const [layer, column] of reached) {
		if (!(errorAt([layer, column]) > MISS)) continue;
		for (const near of [layer - 1, layer + 1]) {
			const isNew = !reached.some((place) => place[0] === near && place[1] === column);
			if (isNew && near >= 0 && near < layers) reached.push([near, column]);
		}
	}
	return reached.slice(listed.length, Math.ceil((4 / 3) * listed.length));
}

/** The estimates of a sweep are least reliable in this many layers at the start. */
const EARLY_LAYERS = 2;

export function sweepShortlist(estimates: number[][], tokens: number): MapPlace[] {
	const cells = estimates.map((row, layer) =>
		row.map((change) => ({ change, doubt: layer < EARLY_LAYERS ? change : 0 }))
	);
	return shortlist(cells, estimates[0].length > 1 ? QUOTAS.heads : QUOTAS.layers, tokens);
}
