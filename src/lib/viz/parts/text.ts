// Widths are estimated, so that text breaks in the same places on every machine, on the server, and in the fallback
// fonts of an SVG file. They are wide enough for Inter, Helvetica and Arial.
import { sum } from 'd3';

export const FONT_SIZE = 11;
export const TICK_SIZE = 10;
export const LINE = 14;
export const SERIF = "'Source Serif 4 Variable', Georgia, serif";

/** Lines of text, centred on `y`. */
export interface PlacedText {
	text: string | string[];
	x: number;
	y: number;
	anchor?: 'start' | 'middle' | 'end';
	colour?: string;
	size?: number;
	bold?: boolean;
}

function ems(letter: string): number {
	if (/[ijlftr.,:;'’!|()\s-]/.test(letter)) return 0.32;
	if (/[mwMW%@←→…]/.test(letter)) return 0.9;
	if (/[\d+−<]/.test(letter)) return 0.63;
	return letter > '\u2e7f' ? 1.1 : letter === letter.toLowerCase() ? 0.565 : 0.7;
}

export const widthOf = (text: string, size: number = FONT_SIZE): number => size * sum(text, ems);

/** Ends in an ellipsis if it is wider than `width`. */
export function clipTo(text: string, width: number, size: number = FONT_SIZE): string {
	if (widthOf(text, size) <= width + 0.01) return text;
	let kept = '';
	for (const letter of text) {
		if (widthOf(`${kept}${letter}…`, size) > width) break;
		kept += letter;
	}
	return `${kept}…`;
}

export function wrap(text: string, width: number, maxLines = Infinity, size: number = FONT_SIZE): string[] {
	const lines: string[] = [];
	for (const word of text.match(/[\S\u00a0]+/g) ?? []) {
		const longer = `${lines.at(-1)} ${word}`;
		const joins = lines.length === maxLines || (lines.length > 0 && widthOf(longer, size) <= width + 0.01);
		if (joins) lines[lines.length - 1] = longer;
		else lines.push(word);
	}
	return lines.map((line) => clipTo(line, width, size));
}
