import { symbol, symbolCircle, symbolDiamond, symbolSquare, symbolTriangle } from 'd3';
import type { ColourScale } from '../colour';
import { clipTo, LINE, widthOf } from './text';

const SHAPES = {
	circle: symbolCircle,
	diamond: symbolDiamond,
	square: symbolSquare,
	triangle: symbolTriangle
};

/** Series that must be told apart in print have a shape as well as a colour. */
export interface Series {
	label: string;
	colour: string;
	shape?: keyof typeof SHAPES;
	/** A line to compare with, which has no marks. */
	dashed?: boolean;
}

/** A colour scale from end to end, with words at both. */
export interface Ramp {
	scale: ColourScale;
	low: string;
	high: string;
}

/** Plain text stands as it is. */
export type KeyEntry = Series | Ramp | string;

export const RAMP_WIDTH = 63;
export const KEY_LINE = LINE + 2;

export function symbolOf(shape: Series['shape'] = 'circle', area = 64): string {
	return symbol(SHAPES[shape], area)()!;
}

export function entryWidth(entry: KeyEntry): number {
	if (typeof entry === 'string') return widthOf(entry);
	return 'scale' in entry ? widthOf(entry.low + entry.high) + RAMP_WIDTH + 12 : widthOf(entry.label) + 14;
}

/** Entries follow each other like words, on as many lines as they need. */
export function layOutKey(entries: KeyEntry[], width: number): { entry: KeyEntry; x: number; y: number }[] {
	let [end, line] = [0, 0];
	return entries.map((entry) => {
		if (end > 0 && end + entryWidth(entry) > width) [end, line] = [0, line + 1];
		const x = end;
		end += entryWidth(entry) + 12;
		return { entry: typeof entry === 'string' ? clipTo(entry, width) : entry, x, y: (line + 0.5) * KEY_LINE };
	});
}

export function keyHeight(entries: KeyEntry[], width: number): number {
	return entries.length > 0 ? layOutKey(entries, width).at(-1)!.y + KEY_LINE / 2 + 4 : 0;
}
