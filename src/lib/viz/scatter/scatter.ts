import { extent, least, scaleLinear, sum, type ScaleLinear } from 'd3';
import { signed } from '$lib/format/numbers';
import type { Frame } from '../frame';
import { captionOf, type ValueAxis } from '../parts/axis';
import type { Series } from '../parts/key';
import { LINE, widthOf, type PlacedText } from '../parts/text';
import type { Table } from '../table';

export interface ScatterPoint {
	label: string;
	/** Its label is only read out, and shown under the pointer. */
	unlabelled?: boolean;
	note?: string;
	x: number;
	y: number;
	/** Its place among the chart's. */
	series: number;
	chosen?: boolean;
	onpick?: () => void;
}

/** A few named points on two measures. */
export interface ScatterChart {
	kind: 'scatter';
	series: Series[];
	points: ScatterPoint[];
	across: ValueAxis & { title: string };
	up: ValueAxis & { title: string };
	/** A height worth reaching. */
	aim?: { y: number; label: string };
}

export interface ScatterLayout {
	x: ScaleLinear<number, number>;
	y: ScaleLinear<number, number>;
	/** `leader` ends a line from the point, where the label could not stand beside it. */
	labels: (PlacedText & { point: ScatterPoint; leader?: [number, number] })[];
	caption: PlacedText[];
	left: number;
	bottom: number;
	height: number;
}

const [LEFT, TOP, USUAL_HEIGHT] = [42, 28, 300];
/** From a point to its label. */
const CLEARANCE = 10;

type Box = [left: number, top: number, right: number, bottom: number];

function overlap(a: Box, b: Box): number {
	const along = (low: number): number =>
		Math.max(0, Math.min(a[low + 2], b[low + 2]) - Math.max(a[low], b[low]));
	return along(0) * along(1);
}

/** Each label takes the nearest place, to the right or left and some lines up or down, that covers nothing. */
function placeLabels(
	points: ScatterPoint[],
	at: (point: ScatterPoint) => number[],
	plot: Box
): ScatterLayout['labels'] {
	const taken = points.map(at).map(([x, y]): Box => [x - 6, y - 6, x + 6, y + 6]);
	return points
		.filter(({ unlabelled }) => !unlabelled)
		.map((point) => {
			const [[x, y], width] = [at(point), widthOf(point.label)];
			const places = [0, 1, -1, 2, -2, 3, -3, 4, -4].flatMap((lines) =>
				[1, -1].map((side) => {
					const [near, middle] = [x + side * CLEARANCE, y + lines * LINE];
					const start = side > 0 ? near : near - width;
					const box: Box = [start, middle - LINE / 2, start + width, middle + LINE / 2];
					const outside = overlap(box, box) - overlap(box, plot);
					return {
						near,
						middle,
						side,
						lines,
						box,
						covered: 4 * outside + sum(taken, (other) => overlap(box, other))
					};
				})
			);
			const { near, middle, side, lines, box } = least(places, ({ covered }) => Math.round(covered))!;
			taken.push(box);
			const leader: [number, number] | undefined = lines === 0 ? undefined : [near - 2 * side, middle];
			return { point, text: point.label, x: near, y: middle, anchor: side > 0 ? 'start' : 'end', leader };
		});
}

export function layOutScatter(
	{ points, across, up }: ScatterChart,
	{ width, height = USUAL_HEIGHT }: Frame
): ScatterLayout {
	const { caption, below } = captionOf({ axis: across.title }, [LEFT, width], width);
	const bottom = height - below;
	const span = (axis: ValueAxis, values: number[]): number[] =>
		extent([...axis.least, ...values]) as number[];
	const x = scaleLinear(
		span(
			across,
			points.map((point) => point.x)
		),
		[LEFT + 8, width - 18]
	);
	const y = scaleLinear(
		span(
			up,
			points.map((point) => point.y)
		),
		[bottom - 10, TOP]
	);
	const labels = placeLabels(points, (point) => [x(point.x), y(point.y)], [LEFT, TOP - LINE, width, bottom]);
	return { x, y, labels, caption, left: LEFT, bottom, height };
}

export function scatterTable({ points, across, up }: ScatterChart): Table {
	return {
		columns: ['Point', up.title, across.title, 'Detail'],
		rows: points.map(({ label, x, y, note = '' }) => [
			label,
			(up.format ?? signed)(y),
			(across.format ?? signed)(x),
			note
		])
	};
}
