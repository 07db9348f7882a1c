// The way from one prompt to another, on which every input of the model slides: embeddings, positions and edits. A
// token that only one prompt has stays as it is, and the others see it more and more. Both ends are exact.
import { range } from 'd3';
import type { Pairing } from '../tokens/align';
import type { Engine } from './engine';
import type { Layout } from './layout';
import type { Cell, Entry, Sequence } from './rows';

/** A token's place on the path. For each end it holds the token's cells by layer, unless that end lacks it. */
export type Lane = (Cell[] | undefined)[];

export interface Path {
	/** The prompts' pairings, then the tokens that follow them. */
	lanes: Lane[];
	/** So many lanes at the start are the same all the way. They are computed once, and only supply keys and values. */
	shared: number;
	/** For each sequence, the lanes of the tokens that follow the prompt. */
	tails: number[][];
}

/**
 * `ends` holds the first and the second prompt's sequences, which go on in the same ways after their prompts.
 * `pairings` must begin with all that the prompts share. From lane `read` on, no lane counts as shared.
 */
export async function pathBetween(
	engine: Engine,
	ends: Sequence[][],
	pairings: Pairing[],
	read: number
): Promise<Path> {
	const { layers } = engine.architecture;
	const all = engine.cache.trace(ends.flat().map((sequence) => ({ sequence, layers })));
	const grids = ends.map((own) => all.splice(0, own.length));
	const cellsAt = (end: number, sequence: number, position: number): Cell[] =>
		grids[end][sequence].map((cells) => cells[position]);

	const lanes: Lane[] = pairings.map((pairing) =>
		pairing.map((position, end) => (position === undefined ? undefined : cellsAt(end, 0, position)))
	);
	const lengths = [0, 1].map((end) => lanes.filter((lane) => lane[end]).length);
	const known = new Map<Cell, number>();
	const tails = ends[0].map(({ tokens }, sequence) =>
		range(tokens.length - lengths[0]).map((n) => {
			const lane = lengths.map((length, end) => cellsAt(end, sequence, length + n));
			const top = lane[0].at(-1)!;
			if (!known.has(top)) known.set(top, lanes.push(lane) - 1);
			return known.get(top)!;
		})
	);

	const shared = lanes.findIndex(([first, second], i) => i === read || first?.at(-1) !== second?.at(-1));
	const last = lanes[shared - 1]?.[0]?.at(-1);
	if (last) await engine.fill([{ layer: layers - 1, cell: last, site: 'resid_post' }]);
	return { lanes, shared, tails };
}

/** The end from which a lane takes its values when the path is at `end`. */
export function sourceOf(lane: Lane, end: number): number {
	return lane[end] ? end : 1 - end;
}

/** One layer at both ends of the path, with the sliding lanes repeated for each of `count` points that run together. */
export function endLayouts({ lanes, shared }: Path, layer: number, count: number): Layout[] {
	const past = lanes.slice(0, shared).map(([cells]) => cells![layer].entry);
	const sliding = lanes.slice(shared);
	const columns = new Map(past.map((entry, column) => [entry, column]));
	// Each point gets entries of its own, so that it attends to no other point.
	const points = range(count).map((point) =>
		[0, 1].map((end) => {
			const cells = sliding.map((lane) => lane[end]?.[layer]);
			const copies = new Map<Entry | undefined, Entry>(
				cells.flatMap((cell) => (cell ? [[cell.entry, { ...cell.entry }] as const] : []))
			);
			return cells.map((cell, i): Cell | undefined => {
				if (!cell) return undefined;
				const entry = copies.get(cell.entry)!;
				entry.previous = copies.get(entry.previous) ?? entry.previous;
				entry.last = copies.get(entry.last);
				columns.set(entry, shared + point * sliding.length + i);
				return { ...cell, entry };
			});
		})
	);
	return [0, 1].map((end) => {
		const asked = points.flatMap((cells) => sliding.map((lane, i) => cells[sourceOf(lane, end)][i]!));
		const rows = asked.map((cell) => ({ entry: cell.entry, cell }));
		return { rows, asked, askedRows: range(rows.length), past, columns };
	});
}
