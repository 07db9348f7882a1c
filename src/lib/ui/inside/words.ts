import { sum } from 'd3';
import type { Token } from '../../probes/compare';

export interface Word {
	text: string;
	/** The sum of its tokens' weights. */
	weight: number;
	swapped: boolean;
	role?: Token['role'];
}

/** Joins tokens into the words that a reader sees. */
export function toWords(tokens: Token[], weights: number[], swapped: number[]): Word[] {
	const words: Word[] = [];
	tokens.forEach(({ text, role }, i) => {
		if (i === 0 || /^\s/.test(text) || role || tokens[i - 1].role)
			words.push({ text: '', weight: 0, swapped: false, role });
		const word = words.at(-1)!;
		word.text += text.trim();
		word.weight += weights[i] ?? 0;
		word.swapped ||= swapped.includes(i);
	});
	return words.filter(({ text }) => text);
}

/** Keeps the start and the end, with one ellipsis that carries the weight of the rest. A mask is always kept. */
export function abridge(words: Word[], limit: number): Word[] {
	if (words.length <= limit) return words;
	const half = Math.floor(limit / 2);
	const mask = words.findIndex(({ role }) => role === 'mask');
	if (mask >= half && mask <= words.length - half)
		return [
			...abridge(words.slice(0, mask), half),
			words[mask],
			...abridge(words.slice(mask + 1), limit - half - 1)
		];
	const start = Math.ceil((limit - 1) / 2);
	const cut = words.slice(start, start + words.length - limit + 1);
	return words.toSpliced(start, cut.length, {
		text: '…',
		weight: sum(cut, (word) => word.weight),
		swapped: false
	});
}
