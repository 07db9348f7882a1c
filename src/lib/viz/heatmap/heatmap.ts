import { max, range } from 'd3';
import { signed } from '$lib/format/numbers';
import type { ColourScale } from '../colour';
import type { Cell, Frame } from '../frame';
import { captionOf, stepTicks, TICK_ROW, type AxisWords } from '../parts/axis';
import type { KeyEntry, Ramp } from '../parts/key';
import { widthOf, type PlacedText } from '../parts/text';
import { gridTable, type Table } from '../table';

/** `void` greys a cell out. The rest are drawn on it. */
export type CellMark = 'void' | 'dot' | 'cross' | 'wave' | 'plus' | 'minus';

export interface HeatmapChart extends AxisWords {
	kind: 'heatmap';
	/** As `[row][column]`. Nothing is drawn where a value is missing. */
	values: (number | null | undefined)[][];
	rows: string[];
	/** These keep their labels where rows are too close for all to have one. */
	mainRows?: number[];
	columns: string[];
	/** The first cell of the table, where `axis` will not do. */
	corner?: string;
	scale: ColourScale;
	/** Rows from this one on stand apart, on a scale of their own. */
	apart?: { from: number; label: string; scale: ColourScale };
	/** What the colour measures. */
	unit: string;
	/** Signed numbers by default. */
	format?: (value: number) => string;
	/** `square` keeps the cells so. `spread` fills a frame's height, with the cells of each column on a thread. */
	spacing?: 'square' | 'spread';
	/** Labels above the chart, each with a line to some cells of one column. */
	callouts?: { label: string; column: number; rows: number[] }[];
	describe(row: number, column: number): string;
	markOf?(row: number, column: number): CellMark | undefined;
	outlined?(row: number, column: number): boolean;
	/** Such a cell is small and round, and is drawn even before it has a value. */
	isEstimate?(row: number, column: number): boolean;
}

/** Where the cells are. All numbers, so that a drawing can tell cheaply that nothing has moved. */
export interface CellGrid {
	left: number;
	top: number;
	/** From one column or row to the next. */
	dx: number;
	dy: number;
	/** Of what is drawn there. */
	cellWidth: number;
	cellHeight: number;
	/** The first row that stands apart. */
	split: number;
}

export interface HeatmapLayout {
	grid: CellGrid;
	spread: boolean;
	slanted: boolean;
	bottom: number;
	caption: PlacedText[];
	height: number;
}

const [WIDEST, HIGHEST, USUAL_ROW, BREAK, CALLOUTS] = [44, 26, 16, 7, 26];
const ESTIMATE = 0.68;
/** Labels are never smaller. Where rows are closer, some go without one. */
export const SMALLEST_TYPE = 9.5;
export const SLANTED_ROOM = 60;

export function centreOf(
	{ left, top, dx, dy, split }: Omit<CellGrid, 'cellWidth' | 'cellHeight'>,
	[row, column]: Cell
): [number, number] {
	return [left + (column + 0.5) * dx, top + (row + 0.5) * dy + (row >= split ? BREAK : 0)];
}

/** A path round `span` cells of a row. */
export function boxOf(grid: CellGrid, cell: Cell, span = 1): string {
	const [x, y] = centreOf(grid, cell);
	const { dx, cellWidth, cellHeight } = grid;
	const long = ((span - 1) * dx + cellWidth).toFixed(2);
	return `M${(x - cellWidth / 2).toFixed(2)} ${(y - cellHeight / 2).toFixed(2)}h${long}v${cellHeight.toFixed(2)}h-${long}z`;
}

/** The size of an estimate's small round cell. */
export function estimateSize({
	cellWidth,
	cellHeight
}: Pick<CellGrid, 'cellWidth' | 'cellHeight'>): [width: number, height: number] {
	return [ESTIMATE * cellWidth, ESTIMATE * Math.min(cellWidth, cellHeight)];
}

/** A path round such a cell. */
export function pillOf(grid: CellGrid, cell: Cell): string {
	const [x, y] = centreOf(grid, cell);
	const [width, height] = estimateSize(grid);
	const [side, r, across] = [width - height, height / 2, height].map((size) => size.toFixed(2));
	const end = `a${r} ${r} 0 0 1 0`;
	return `M${(x - (width - height) / 2).toFixed(2)} ${(y - height / 2).toFixed(2)}h${side}${end} ${across}h-${side}${end}-${across}z`;
}

/** Which of `count` lines get a label: the main ones, then others from the end, since a text's last token matters most. */
export function labelledLines(count: number, pitch: number, main: number[] = []): Set<number> {
	const step = Math.min(count, Math.ceil(SMALLEST_TYPE / Math.max(0, pitch)));
	const taken = new Set<number>();
	for (const line of [...main, ...range(count - 1, -1, -step)])
		if (!range(line - step + 1, line + step).some((near) => taken.has(near))) taken.add(line);
	return taken;
}

export function scaleOfRow(
	{ scale, apart }: Pick<HeatmapChart, 'scale' | 'apart'>,
	row: number
): ColourScale {
	return apart && row >= apart.from ? apart.scale : scale;
}

export function layOutHeatmap(chart: HeatmapChart, { width, height }: Frame): HeatmapLayout {
	const { rows, columns, axis = '', ends, apart, spacing } = chart;
	const spread = spacing === 'spread' && height !== undefined;
	// Square maps are set side by side, so their size must not follow their labels.
	const widest = (labels: string[]): number =>
		spacing === 'square' ? SLANTED_ROOM : (max(labels, (text) => widthOf(text)) ?? 0);
	const left = Math.min(widest(rows), 0.3 * width, 110) + 8;
	const top = chart.callouts ? CALLOUTS : 0;
	let dx = Math.min(
		(width - left) / columns.length,
		spread ? Infinity : spacing === 'square' ? HIGHEST : WIDEST
	);
	// Numbers may be thinned out, but a name cannot be guessed from its neighbours.
	const slanted =
		columns.some((label) => label.length > 2) && stepTicks(columns, 0, dx).length < columns.length;

	// A short title stands in the corner, and takes no line of its own.
	const inCorner = axis !== '' && widthOf(axis) <= left - 6;
	const span = [left, left + dx * columns.length];
	const { caption, below } = captionOf({ axis: inCorner ? '' : axis, ends }, span, width);
	if (inCorner) caption.push({ text: axis, x: left - 6, y: 9, anchor: 'end' });
	const slant = slanted ? Math.min(widest(columns), SLANTED_ROOM) + 6 - TICK_ROW : 0;
	const margins = top + (apart ? BREAK : 0) + (spread ? 3 : 0) + slant + below;

	let dy = height === undefined ? USUAL_ROW : (height - margins) / rows.length;
	// The height is exceeded, up to twice over, to give each row a label.
	if (!spread) dy = Math.min(HIGHEST, Math.max(dy, Math.min(2 * dy, SMALLEST_TYPE + 1.5)));
	if (spacing === 'square') dx = dy = Math.min(dx, dy);

	const gutter = spread ? Math.min(3, Math.min(dx, dy) / 7) : Math.min(dx, dy) > 7 ? 1 : 0;
	const cellHeight = Math.max(0, (spread ? Math.min(dx, dy) : dy) - gutter);
	// Few columns leave room for cells that are easier to see and to hit.
	const cellWidth = spread
		? Math.max(Math.min(dx - gutter, 1.3 * cellHeight), Math.min(0.6 * dx, WIDEST))
		: dx - gutter;
	return {
		grid: { left, top, dx, dy, cellWidth, cellHeight, split: apart?.from ?? Infinity },
		spread,
		slanted,
		bottom: margins - slant - below + rows.length * dy,
		caption: caption.map((words) => ({ ...words, y: words.y + slant })),
		height: margins + rows.length * dy
	};
}

function rampOf(scale: ColourScale, format?: (value: number) => string): Ramp {
	const write = format ?? ((value: number): string => signed(value, 3).replace(/\.?0+$/, ''));
	return { scale, low: write(scale.negative ? -scale.limit : 0), high: `${write(scale.limit)} or beyond` };
}

export function heatmapKey({ unit, scale, apart, format }: HeatmapChart): KeyEntry[] {
	const ramp = rampOf(apart?.scale ?? scale, format);
	return apart
		? [unit, rampOf(scale, format), { ...ramp, high: `${ramp.high}, ${apart.label}` }]
		: [unit, ramp];
}

export function heatmapTable(chart: HeatmapChart): Table {
	const { corner, axis = '', format = (value) => signed(value, 3), isEstimate, outlined } = chart;
	return gridTable(
		corner ?? axis,
		chart,
		(value, ...cell) =>
			`${isEstimate?.(...cell) ? '≈ ' : ''}${format(value)}${outlined?.(...cell) ? ' (outlined)' : ''}`
	);
}
