const ENDS_IN_WORD = /[\p{L}\p{M}\p{N}]$/u;
const STARTS_IN_WORD = /^[\p{L}\p{M}\p{N}]/u;

/**
 * Where `words` first stand whole in a text, so that "man" passes over "woman". Where they never do, their first
 * occurrence inside a word counts, and -1 means that there is none.
 */
export function findWords(text: string, words: string): number {
	// Two units on each side, because a letter may be a surrogate pair.
	const cutsWord = (at: number): boolean =>
		ENDS_IN_WORD.test(text.slice(Math.max(0, at - 2), at)) && STARTS_IN_WORD.test(text.slice(at, at + 2));
	const first = text.indexOf(words);
	for (let at = first; at >= 0; at = text.indexOf(words, at + 1)) {
		if (!cutsWord(at) && !cutsWord(at + words.length)) return at;
	}
	return first;
}
