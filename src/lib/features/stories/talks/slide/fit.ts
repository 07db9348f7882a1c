// Sets text as large as its box allows.
import { range } from 'd3';
import { widthOf } from '$lib/viz/parts/text';

export interface Word {
	/** With the space after it. */
	text: string;
	/** The group whose prompt alone has it. */
	group?: number;
}

export interface Fitted {
	size: number;
	lines: Word[][];
}

export const LEADING = 1.25;

/** A long run without spaces may break too. */
export function wordsOf(text: string, group?: number): Word[] {
	return (text.replace(/\s+/g, ' ').match(/\S{1,20} ?| /gu) ?? []).map((word) => ({ text: word, group }));
}

function wrap(words: Word[], room: number): Word[][] {
	const lines: Word[][] = [[]];
	let used = 0;
	for (const word of words) {
		const width = widthOf(word.text, 1);
		if (used > 0 && used + width > room && !/^[ .,;:?!]/.test(word.text)) {
			lines.push([]);
			used = 0;
		}
		lines.at(-1)!.push(word);
		used += width;
	}
	return lines;
}

/** The opening, the end and the words that differ, since those are what a comparison turns on. */
function abridged(words: Word[], ends: number): Word[] {
	const stays = (i: number): boolean =>
		i < ends || i >= words.length - ends || [i - 1, i, i + 1].some((n) => words[n]?.group !== undefined);
	return words.flatMap((word, i) => (stays(i) ? word : stays(i - 1) ? { text: '… ' } : []));
}

export function fit(words: Word[], width: number, height: number, largest: number, smallest: number): Fitted {
	const rows = (size: number): number => Math.max(1, Math.floor(height / (LEADING * size)));
	for (const size of range(largest, smallest - 1, -2)) {
		const lines = wrap(words, width / size);
		if (lines.length <= rows(size)) return { size, lines };
	}
	let lines: Word[][] = [];
	for (let ends = 40; ends >= 1; ends--) {
		lines = wrap(abridged(words, ends), width / smallest);
		if (lines.length <= rows(smallest)) break;
	}
	return { size: smallest, lines: lines.slice(0, rows(smallest)) };
}
