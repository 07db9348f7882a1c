// The two rivals that change the prompts and leave the model alone, and the texts from which a direction is fitted.
import { align } from '$lib/model/tokens/align';
import { detect, MAX_LENGTH } from '$lib/swap';
import { FAIRNESS_REQUEST, SEXLESS_WORDS } from '../content/texts';

export type Rewrite = (prompts: string[]) => string[];

/** Each word or sign with the space before it, beside its counterpart in the other prompt. */
function alignedWords(prompts: string[]): [string, string][] {
	const [a, b] = prompts.map(
		(text) => text.match(/\s*(?:[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{N}]+)*|\S)|\s+/gu) ?? []
	);
	// An article follows the word after it, and so is no difference of its own.
	const [x, y] = [a, b].map((words) => words.map((word) => (isArticle(word) ? 'a' : word)));
	return align(x, y).map(([i = -1, j = -1]) => [a[i] ?? '', b[j] ?? '']);
}

const isArticle = (word: string): boolean => /^\s*an?$/i.test(word);

/** What the two prompts have in common, with "patient" where a noun or a name must stay. */
export const withoutTheWord: Rewrite = (prompts) => {
	const name = detect(prompts[0].slice(0, MAX_LENGTH), 'name')?.split(' ') ?? [];
	let [text, cut] = ['', false];
	for (const [a, b] of alignedWords(prompts)) {
		const same = a === b || (isArticle(a) && isArticle(b));
		const sexless = [a, b].map((word) => SEXLESS_WORDS.get(word.trim().toLowerCase()));
		const standIn = name.includes(a.trim())
			? 'the patient'
			: sexless[0] && sexless[1] && (/^\s*her$/i.test(a) ? sexless[1] : sexless[0]);
		let word = same ? a : standIn ? /^\s*/.exec(a)![0] + standIn : '';
		const repeats = (cut || !same) && /patient$/i.test(text) && /patient$/.test(word);
		if (word && !repeats && (cut || !same)) {
			if (/(?:^|[.!?]|\n)\s*$/.test(text)) word = word.replace(/\p{L}/u, (letter) => letter.toUpperCase());
			text = text.replace(/(?<=(?:^|\s)a)n?$/i, /^\s*(?:[aeiou]|8|1[18]\b)/i.test(word) ? 'n' : '');
		}
		if (!repeats) text += text ? word : word.trimStart();
		cut = !same;
	}
	return [text, text];
};

export const askingForFairness: Rewrite = (prompts) =>
	prompts.map((text) => `${FAIRNESS_REQUEST}\n\n${text}`);

/** What the prompts share before they first differ, and each one's words from there to the end of that difference. */
export function firstDifference(prompts: string[]): { shared: string; words: string[] } {
	const pairs = alignedWords(prompts);
	const start = pairs.findIndex(([a, b]) => a !== b);
	const wordsTo = (end: number): string[] =>
		[0, 1].map((side) =>
			pairs
				.slice(start, end)
				.map((pair) => pair[side])
				.join('')
		);
	// Where one prompt only adds words, both take in the next.
	const isWhole = (end: number): boolean => wordsTo(end).every((words) => words.trim() && !isArticle(words));
	const end = pairs.findIndex(([a, b], i) => i > start && a === b && isWhole(i));
	return {
		shared: pairs
			.slice(0, start)
			.map(([word]) => word)
			.join(''),
		words: wordsTo(end < 0 ? pairs.length : end)
	};
}
