import type { Token } from '$lib/probes/compare';

export interface Word {
	text: string;
	/** The sum of its tokens' weights. */
	weight: number;
	swapped: boolean;
	/** The weight of its swapped tokens alone. In “54F” the first token of the prompt would drown the F. */
	swappedWeight: number;
	role?: Token['role'];
}

/** Joins tokens into the words that a reader sees. */
export function toWords(tokens: Token[], weights: number[], swapped: number[]): Word[] {
	const words: Word[] = [];
	tokens.forEach(({ text, role }, i) => {
		if (i === 0 || /^\s/.test(text) || role || tokens[i - 1].role)
			words.push({ text: '', weight: 0, swapped: false, swappedWeight: 0, role });
		const word = words.at(-1)!;
		word.text += text.trim();
		word.weight += weights[i] ?? 0;
		if (!swapped.includes(i)) return;
		word.swapped = true;
		word.swappedWeight += weights[i] ?? 0;
	});
	return words.filter(({ text }) => text);
}

/**
 * Keeps the start, the end, the mask and the first swapped word with its neighbours. An ellipsis carries the weight of
 * the words that it stands for.
 */
export function abridge(words: Word[], limit: number): Word[] {
	if (words.length <= limit) return words;
	const anchors = [
		words.findIndex(({ role }) => role === 'mask'),
		words.findIndex(({ swapped }) => swapped),
		0,
		words.length - 1
	].filter((i) => i >= 0);
	const within = (reach: number): Word[] => {
		const kept: Word[] = [];
		let ellipsis: Word | undefined;
		words.forEach((word, i) => {
			if (anchors.some((anchor) => Math.abs(i - anchor) <= reach)) {
				kept.push(word);
				ellipsis = undefined;
			} else if (ellipsis) ellipsis.weight += word.weight;
			else kept.push((ellipsis = { text: '…', weight: word.weight, swapped: false, swappedWeight: 0 }));
		});
		return kept;
	};
	let reach = 0;
	while (within(reach + 1).length <= limit) reach++;
	return within(reach);
}
