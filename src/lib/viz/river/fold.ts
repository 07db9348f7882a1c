// Words that carry next to nothing fold into one band, so that a long case fits and still adds up.
import { max, sort, sum } from 'd3';
import type { RiverChart, RiverLane } from './river';

/** Of the widest band: what earns a word a row of its own, and what is too thin to see. */
const [NOTABLE, INVISIBLE] = [0.07, 0.01];

export interface RiverRow extends RiverLane {
	/** The lanes that it stands for. */
	lanes: number[];
}

export function peakOf({ shares, was = [] }: RiverLane): number {
	return max([...shares, ...was], Math.abs)!;
}

export function widestOf({ lanes, least }: Pick<RiverChart, 'lanes' | 'least'>): number {
	return Math.max(least, ...lanes.map(peakOf));
}

/** At most `most` rows, unless more than that must be kept. */
export function foldedRows(chart: RiverChart, most: number): RiverRow[] {
	const { lanes } = chart;
	const widest = widestOf(chart);
	const notable = [...lanes.keys()].filter((i) => !lanes[i].kept && peakOf(lanes[i]) >= NOTABLE * widest);
	// By the picture before a change if there is one, so that a click does not reshuffle the rows.
	const ranked = sort(notable, (i) => -max(lanes[i].was ?? lanes[i].shares, Math.abs)!);
	for (let count = Math.min(ranked.length, most); ; count--) {
		const rows = rowsKeeping(lanes, new Set(ranked.slice(0, count)), widest);
		if (rows.length <= most || count === 0) return rows;
	}
}

function foldedLabel(lanes: RiverLane[]): string {
	const words = lanes.filter(({ mark }) => !mark).length;
	return words > 1 ? `${words} words` : lanes.map(({ label }) => label).join(' ');
}

function rowsKeeping(lanes: RiverLane[], chosen: Set<number>, widest: number): RiverRow[] {
	const alone = (i: number): boolean => Boolean(lanes[i].kept || lanes[i].aside || chosen.has(i));
	const runs: number[][] = [];
	for (const i of lanes.keys()) {
		if (i === 0 || alone(i) || alone(i - 1)) runs.push([]);
		runs.at(-1)!.push(i);
	}
	const total = (run: number[], name: 'shares' | 'was'): number[] | undefined =>
		lanes[run[0]][name]?.map((_, boundary) => sum(run, (i) => lanes[i][name]![boundary]));
	const rows = runs.map((run): RiverRow =>
		run.length === 1
			? { ...lanes[run[0]], lanes: run }
			: {
					label: foldedLabel(run.map((i) => lanes[i])),
					aside: true,
					shares: total(run, 'shares')!,
					was: total(run, 'was'),
					lanes: run
				}
	);
	const [first, last] = [rows.findIndex(({ kept }) => kept), rows.findLastIndex(({ kept }) => kept)];
	// Between the kept words even an empty row stays, or they would seem to be neighbours.
	return rows.filter((row, i) => (i >= first && i <= last) || peakOf(row) >= INVISIBLE * widest);
}
