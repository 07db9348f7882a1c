import { area, cumsum, curveMonotoneX, greatest, groups, max, range, sort, sum } from 'd3';
import type { Frame } from '../frame';
import { TICK_ROW, type Tick } from '../parts/axis';
import { TICK_SIZE, widthOf } from '../parts/text';
import { foldedRows, peakOf, widestOf, type RiverRow } from './fold';
import { busiestHeads, laneName, MOST_BRIDGES, sizeOf, type RiverChart, type RiverMove } from './river';

export const WORD_SIZE = 12.5;
export const PILL = { height: 16, reach: 24, size: 10.5 };
const [ROW, USUAL_BAND, WIDEST_BAND, USUAL_ROWS] = [13, 44, 96, 12];
/** A layer that moves a whole river is this many times as wide as one that moves nothing. */
const MOST_ROOM = 9;
const MAX_STRANDS = 80;

export interface PlacedRow extends RiverRow {
	y: number;
	/** The outlines of its positive and its negative shares. */
	bands: string[];
	ghost?: string;
}

/** A move between two rows. `move` is its place in the chart's list, or its largest part's if words were folded. */
export interface Strand extends Omit<RiverMove, 'from' | 'to'> {
	key: string;
	move: number;
	rows: RiverRow[];
	path: string;
	at(along: number): [number, number];
}

export interface Bridge {
	key: string;
	/** The largest first. */
	strands: Strand[];
	x: number;
	y: number;
	width: number;
}

export interface RiverLayout {
	left: number;
	right: number;
	/** Of the rows. */
	bottom: number;
	height: number;
	/** The thickness of a share of 1. */
	unit: number;
	rows: PlacedRow[];
	strands: Strand[];
	/** From the words to the answer. */
	bridges: Bridge[];
	ticks: Tick[];
}

export function layOutRiver(chart: RiverChart, { width, height }: Frame): RiverLayout {
	const room = height && height - TICK_ROW;
	// The first and the last band get over a quarter of the height each.
	const folded = foldedRows(chart, room ? 2 + Math.floor((0.45 * room) / ROW) : USUAL_ROWS);
	const widest = widestOf({ ...chart, lanes: folded });
	const thicknesses = (unit: number): number[] => folded.map((row) => Math.max(ROW, peakOf(row) * unit + 2));
	let unit = (room ? Math.min(WIDEST_BAND, room / 3.2) : USUAL_BAND) / widest;
	while (room && sum(thicknesses(unit)) > room && unit * widest > ROW) unit *= 0.96;
	const bottom = Math.max(room ?? sum(thicknesses(unit)) + 5 * folded.length, sum(thicknesses(unit)));
	const pitches = thicknesses(unit).map((each, _, all) => each + (bottom - sum(all)) / all.length);
	const ys = Array.from(cumsum(pitches), (end, i) => end - pitches[i] / 2);

	const left = Math.min(
		40 + 0.26 * width,
		16 + max(folded, (row) => 1.04 * widthOf(laneName(row), WORD_SIZE))!
	);
	const right = width - 12 - max(chart.mouth.text, (line) => widthOf(line, WORD_SIZE))!;
	const xs = boundariesOf(chart, widest, left, right);
	const outline = (shares: number[], y: number, size: (share: number) => number): string =>
		area<number>()
			.x((_, boundary) => xs[boundary])
			.y0((share) => y + (size(share) * unit) / 2)
			.y1((share) => y - (size(share) * unit) / 2)
			.curve(curveMonotoneX)
			.digits(2)(shares)!;
	const rows = folded.map((row, i): PlacedRow => ({
		...row,
		y: ys[i],
		bands: [1, -1].map((sign) => outline(row.shares, ys[i], (share) => Math.max(0, sign * share))),
		ghost: row.was?.some((was, boundary) => Math.abs(was - row.shares[boundary]) * unit > 4)
			? outline(row.was, ys[i], Math.abs)
			: undefined
	}));
	const strands = strandsOf(chart, rows, xs, unit);
	const bridges = bridgesOf(chart, strands, unit, [left, right, bottom]);
	return {
		left,
		right,
		bottom,
		height: bottom + TICK_ROW,
		unit,
		rows,
		strands,
		bridges,
		ticks: layerTicks(xs)
	};
}

/** Most layers move nothing, so those that do get more room. */
function boundariesOf({ lanes, moves }: RiverChart, widest: number, left: number, right: number): number[] {
	const rooms = range(lanes[0].shares.length - 1).map((layer) => {
		// Many small moves need less room than one large one.
		const moved = Math.sqrt(sum(moves, (move) => (move.layer === layer ? (move.was ?? move.share) ** 2 : 0)));
		return 1 + (MOST_ROOM - 1) * Math.min(1, ((3 * moved) / widest) ** 2);
	});
	return [0, ...cumsum(rooms)].map((end) => left + ((right - left) * end) / sum(rooms));
}

/** The widest layers are numbered first, and the others where there is room. */
function layerTicks(xs: number[]): Tick[] {
	const ticks: Tick[] = [];
	const layers = sort(range(xs.length - 1), (layer) => (layer === 0 ? -Infinity : xs[layer] - xs[layer + 1]));
	for (const layer of layers) {
		const at = (xs[layer] + xs[layer + 1]) / 2;
		if (ticks.every((tick) => Math.abs(tick.at - at) > 2.3 * TICK_SIZE))
			ticks.push({ at, text: String(layer) });
	}
	return sort(ticks, ({ at }) => at);
}

function strandsOf({ moves }: RiverChart, rows: PlacedRow[], xs: number[], unit: number): Strand[] {
	const rowOf = new Map(rows.flatMap((row) => row.lanes.map((lane) => [lane, row])));
	const between = moves.flatMap((move, index) => {
		const ends = [rowOf.get(move.from), rowOf.get(move.to)];
		return ends[0] && ends[1] && ends[0] !== ends[1] ? { ...move, index, ends: ends as PlacedRow[] } : [];
	});
	const joined = groups(between, ({ head, ends }) => `${head} ${ends.map(({ lanes }) => lanes[0])}`).map(
		([key, parts]) => {
			const { head, layer, off, index, ends } = greatest(parts, sizeOf)!;
			const was = parts[0].was === undefined ? undefined : sum(parts, (part) => part.was);
			return { key, head, layer, off, move: index, rows: ends, share: sum(parts, ({ share }) => share), was };
		}
	);
	const seen = joined.filter((strand) => strand.off === 'edge' || sizeOf(strand) * unit >= 0.5);
	const largest = sort(seen, (strand) => -sizeOf(strand)).slice(0, MAX_STRANDS);
	return largest.map((strand) => {
		const {
			layer,
			rows: [from, to]
		} = strand;
		// The heads of a layer cross it side by side, each in a column of its own.
		const heads = [...new Set(largest.filter((each) => each.layer === layer).map(({ head }) => head))];
		const [x0, x1] = [xs[layer], xs[layer + 1]];
		const middle = x0 + (x1 - x0) * [0.5, 0.2, 0.8][heads.indexOf(strand.head) % 3];
		const edge = (row: PlacedRow, boundary: number): number =>
			(Math.sign(to.y - from.y) *
				Math.max(0, Math.abs(row.shares[boundary]) - Math.abs(strand.share)) *
				unit) /
			2;
		const [y0, y1] = [from.y + edge(from, layer), to.y - edge(to, layer + 1)];
		const bezier = (t: number, [a, b, c, d]: number[]): number =>
			(1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t ** 2 * (1 - t) * c + t ** 3 * d;
		const points = [x0, y0, middle, y0, middle, y1, x1, y1].map((value) => value.toFixed(1));
		return {
			...strand,
			path: `M${points.slice(0, 2)}C${points.slice(2)}`,
			at: (along) => [bezier(along, [x0, middle, middle, x1]), bezier(along, [y0, y0, y1, y1])]
		};
	});
}

/** Names as many of the largest as there is room for, and all that are switched off. */
function bridgesOf(
	chart: RiverChart,
	strands: Strand[],
	unit: number,
	[left, right, bottom]: number[]
): Bridge[] {
	if (chart.bridges === 'unnamed') return [];
	const byEdge = chart.bridges === 'edges';
	const eligible = byEdge ? strands.filter(({ rows }) => rows.every(({ aside }) => !aside)) : strands;
	const all = groups(eligible, ({ key, head }) => (byEdge ? key : head));
	const most = Math.max(5, Math.min(MOST_BRIDGES, (right - left) / 85));
	const largest = (byEdge ? all.map(([key]) => key) : busiestHeads(chart)).slice(0, most);
	// Placed by their size before a change, so that a click does not move them.
	const named = sort(all, ([, own]) => -sum(own, ({ share, was = share }) => Math.abs(was))).filter(
		([key, own]) => own.some(({ off }) => off) || (largest.includes(key) && sum(own, sizeOf) * unit >= 1)
	);
	const bridges: Bridge[] = [];
	for (const [key, own] of named) {
		const width = widthOf(own[0].head, PILL.size) + 10;
		// Beside its strand, an edge's name would be taken for a neighbour's.
		const shifts = byEdge && !own[0].off ? [0] : [0, 0.5, -0.5, 1, -1];
		const places = shifts.flatMap((shift) =>
			[0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9].map((along) => {
				const [x, y] = own[0].at(along);
				return {
					x: Math.max(left + width / 2, Math.min(right + 8 - width / 2, x + shift * width)),
					y: Math.max(PILL.height / 2, Math.min(bottom - PILL.height / 2, y))
				};
			})
		);
		const free = places.find(({ x, y }) =>
			bridges.every(
				(other) =>
					Math.abs(other.x - x) >= (other.width + width) / 2 + 2 || Math.abs(other.y - y) >= PILL.reach
			)
		);
		if (free) bridges.push({ key, strands: own, width, ...free });
	}
	return sort(
		bridges,
		({ strands }) => strands[0].layer,
		({ x }) => x
	);
}
