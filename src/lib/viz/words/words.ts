import { scaleLinear, sort, sum, type ScaleLinear } from 'd3';
import { clip, signed } from '$lib/format/numbers';
import type { Frame } from '../frame';
import { captionOf, type AxisWords } from '../parts/axis';
import { widthOf, type PlacedText } from '../parts/text';
import type { Table } from '../table';

/** Groups of words written out along one axis, each group with its mean. */
export interface WordsChart extends AxisWords {
	kind: 'words';
	groups: { label: string; colour: string; words: { text: string; value: number }[] }[];
	/** The axis covers at least this much on either side of zero. */
	least: number;
}

export const [HEAD, LANE, MARGIN] = [22, 15, 10];

export interface WordsLayout {
	x: ScaleLinear<number, number>;
	bands: { height: number; words: { text: string; value: number; lane: number; flipped: boolean }[] }[];
	caption: PlacedText[];
	/** Of the bands, and of the whole chart. */
	bottom: number;
	height: number;
}

export function layOutWords(chart: WordsChart, { width }: Frame): WordsLayout {
	const { groups, least } = chart;
	const values = groups.flatMap(({ words }) => words.map(({ value }) => Math.abs(value)));
	const limit = Math.max(least, ...values);
	const x = scaleLinear([-limit, limit], [MARGIN, width - MARGIN]);
	const bands = groups.map((group) => {
		// Each word takes the first lane with room for it. At the right edge it is written left of its dot.
		const filled: number[] = [];
		const words = sort(group.words, ({ value }) => value).map(({ text: whole, value }) => {
			const text = clip(whole, 22);
			const size = widthOf(text) + 10;
			const flipped = x(value) + size > width;
			const start = x(value) - (flipped ? size : 5);
			const free = filled.findIndex((end) => end <= start);
			const lane = free < 0 ? filled.length : free;
			filled[lane] = start + size + 5;
			return { text, value, lane, flipped };
		});
		return { words, height: HEAD + filled.length * LANE + 12 };
	});
	const bottom = sum(bands, ({ height }) => height);
	const { caption, below } = captionOf(chart, [0, width], width);
	return { x, bands, caption, bottom, height: bottom + below };
}

export function wordsTable({ groups, axis = '' }: WordsChart): Table {
	return {
		columns: ['Word', 'Group', axis],
		rows: groups.flatMap(({ label, words }) =>
			words.map(({ text, value }) => [text, label, signed(value, 4)])
		)
	};
}
