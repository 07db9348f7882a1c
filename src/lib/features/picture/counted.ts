// Which next words are counted, in the words of the page and of the lessons.
import { groups } from 'd3';
import { listed } from '$lib/experiment/describe';
import { quoted } from '$lib/format/numbers';
import { GROUP_WORDS } from './content/prompts';

/** A word that counts with and without a capital is named once. */
export function wordList(words: string[]): string {
	return listed(groups(words, (word) => word.toLowerCase()).map(([, [word]]) => quoted(word)));
}

/** What the hundred figures are drawn from. It follows “the chances of”. */
export const SEX_WORDS = `${GROUP_WORDS.sex.map(wordList).join(' against ')} as the next word`;
