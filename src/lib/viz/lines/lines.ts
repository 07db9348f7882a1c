import { signed } from '$lib/format/numbers';
import type { Frame } from '../frame';
import { captionOf, TICK_ROW, type ValueAxis } from '../parts/axis';
import type { Series } from '../parts/key';
import type { PlacedText } from '../parts/text';
import { withinInterval, type Table } from '../table';

export interface Line extends Partial<Series> {
	colour: string;
	values: number[];
	/** Where each value stands, in a chart that has no `steps`. */
	at?: number[];
	/** How many observations each value rests on, shown by the size of its mark. */
	counts?: number[];
	band?: ([number, number] | undefined)[];
}

export interface LinePanel extends ValueAxis {
	title?: string;
	lines: Line[];
}

export interface LineRange {
	domain: [number, number];
	format: (value: number) => string;
	/** Draws the line on which a value equals its place. */
	diagonal?: boolean;
	/** For the table. */
	columns: [at: string, value: string, count: string];
}

/** Small line charts over the same horizontal axis. */
export interface LinesChart {
	kind: 'lines';
	panels: LinePanel[];
	axis: string;
	/** Named steps, or a range of numbers. */
	across: string[] | LineRange;
	/** The lines that every panel has, for one key. Otherwise each panel names its own. */
	series?: Series[];
	/** The step to point out. */
	chosen?: number;
}

export interface LinesLayout {
	columns: number;
	panel: Required<Frame>;
	/** The foot of the last plot. */
	bottom: number;
	caption: PlacedText[];
	height: number;
}

const USUAL_PANEL = 150;
/** Under a panel's ticks. */
export const PANEL_GAP = 8;

export function layOutLines(chart: LinesChart, { width, height }: Frame): LinesLayout {
	const rows = Math.ceil(chart.panels.length / (width > 800 ? 4 : 2));
	const columns = Math.ceil(chart.panels.length / rows);
	const { caption, below } = captionOf(chart, [0, width], width);
	const foot = TICK_ROW + PANEL_GAP;
	const each = height === undefined ? USUAL_PANEL : (height - below + foot) / rows;
	const bottom = rows * each - foot;
	return {
		columns,
		panel: { width: width / columns, height: each },
		bottom,
		caption,
		height: bottom + below
	};
}

/** A row for each step, or without steps for each mark. */
export function linesTable({ across, axis, panels }: LinesChart): Table {
	const lines = panels.flatMap(({ title, lines, format = signed }) =>
		lines.map((line) => ({ ...line, format, name: [title, line.label].filter(Boolean).join(': ') }))
	);
	if (!Array.isArray(across)) {
		const { columns, format: place } = across;
		const rows = lines.flatMap(({ name, values, at, counts, format }) =>
			values.map((value, i) => [name, place(at![i]), format(value), String(counts?.[i] ?? '')])
		);
		return { columns: ['Line', ...columns], rows };
	}
	return {
		columns: [axis, ...lines.map(({ name }) => name)],
		rows: across.map((step, i) => [
			step,
			...lines.map(({ values, band, format }) =>
				Number.isFinite(values[i]) ? withinInterval(values[i], band?.[i], format) : ''
			)
		])
	};
}
