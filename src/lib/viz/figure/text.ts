import { clip } from '$lib/format/numbers';

export const FONT_SIZE = 11;
export const LINE = 14;

/** Without a browser, text cannot be measured. This is wide enough for Inter, Helvetica and Arial. */
export function widthOf(text: string, size: number = FONT_SIZE): number {
	return 0.54 * size * text.length;
}

export function wrap(text: string, width: number, maxLines = Infinity, size: number = FONT_SIZE): string[] {
	const room = Math.max(4, Math.floor(width / widthOf('n', size) + 0.01));
	const lines: string[] = [];
	for (const word of text.trim().split(/[^\S\u00a0]+/)) {
		const joins =
			lines.length > 0 && (lines.at(-1)!.length + word.length < room || lines.length === maxLines);
		if (joins) lines[lines.length - 1] += ` ${word}`;
		else lines.push(word);
	}
	return lines.map((line) => clip(line, room));
}
