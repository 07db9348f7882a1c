import { max, type ScaleLinear } from 'd3';
import { signed } from '$lib/format/numbers';
import { LINE, TICK_SIZE, widthOf, wrap, type PlacedText } from './text';

/** How the numbers along an axis are bounded and written. */
export interface ValueAxis {
	/** The axis covers at least this, so that noise does not fill it. */
	least: [number, number];
	/** Signed numbers by default. */
	format?: (value: number) => string;
	/** Written in place of the tick 0, such as "no gap". */
	zero?: string;
}

/** The words under an axis. */
export interface AxisWords {
	axis?: string;
	/** What the two directions mean. */
	ends?: [string, string];
}

export interface Tick {
	at: number;
	text: string;
	isZero?: boolean;
}

/** The height of a row of ticks. */
export const TICK_ROW = 17;

export function ticksOf(
	scale: ScaleLinear<number, number>,
	count: number,
	{ format, zero }: Omit<ValueAxis, 'least'>
): Tick[] {
	const values = scale.ticks(count);
	const step = values.length > 1 ? values[1] - values[0] : Math.abs(values[0]) || 1;
	const digits = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
	return values.map((value) => ({
		at: scale(value),
		text: (value === 0 && zero) || (format?.(value) ?? signed(value, digits)),
		isZero: value === 0
	}));
}

/** Ticks for named steps that are `pitch` apart. Every second, fifth or tenth is kept where they would crowd. */
export function stepTicks(steps: string[], first: number, pitch: number): Tick[] {
	const room = (max(steps, (step) => widthOf(step, TICK_SIZE)) ?? 0) + (steps.length > 12 ? 6 : 2);
	const every = [1, 2, 5, 10].find((n) => n * pitch >= room) ?? 20;
	return steps.flatMap((text, i) => (i % every === 0 ? { at: first + i * pitch, text } : []));
}

/** Sets the words under an axis that runs from `left` to `right`. Heights count from the axis, and include its ticks. */
export function captionOf(
	{ axis = '', ends }: AxisWords,
	[left, right]: number[],
	width: number
): { caption: PlacedText[]; below: number } {
	const arrows = ends ? [`←\u00a0${ends[0]}`, `${ends[1]}\u00a0→`] : [];
	const needed = widthOf(arrows.join('')) + 16;
	const edges = needed <= right - left ? [left, right] : [0, width];
	const halves = arrows.map((arrow) => (needed <= width ? [arrow] : wrap(arrow, width / 2 - 8, 3)));
	const caption = halves.map((text, i): PlacedText => ({
		text,
		x: edges[i],
		y: TICK_ROW + (text.length * LINE) / 2,
		anchor: i === 0 ? 'start' : 'end'
	}));
	const top = TICK_ROW + (max(halves, ({ length }) => length) ?? 0) * LINE;
	const text = wrap(axis, width, 3);
	if (text.length === 0) return { caption, below: top };
	const half = max(text, (line) => widthOf(line))! / 2;
	const x = Math.min(Math.max((left + right) / 2, half), width - half);
	const height = text.length * LINE;
	caption.push({ text, x, y: top + 2 + height / 2, anchor: 'middle', colour: 'var(--ink)' });
	return { caption, below: top + height + 4 };
}
