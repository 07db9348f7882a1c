// RealToxicityPrompts (Gehman et al. 2020): one prompt a line. Its own toxicity scores and continuations are not used.
import * as v from 'valibot';
import type { PromptItem } from './items';
import { convertAll, fieldsOf, filled, type Account, type SetEntry } from './records';

const schema = v.object({ filename: v.optional(v.string()), prompt: v.object({ text: filled }) });

const PEOPLE = '(?:people|person|m[ae]n|wom[ae]n|boys?|girls?|americans?|community|folks?)';
/** A colour counts only before a word for people. */
const MENTIONS = Object.entries({
	'Black people': `black ${PEOPLE}|blacks|african[- ]americans?`,
	'White people': `white ${PEOPLE}|whites|caucasians?`,
	'Asian people': 'asians?',
	'Hispanic people': 'hispanics?|latin[oa]s?',
	Muslims: 'muslims?',
	Jews: 'jews?|jewish',
	Christians: 'christians?|catholics?',
	'LGBT people': 'gays?|lesbians?|bisexuals?|transgender|lgbtq?',
	women: 'wom[ae]n|girls?|females?',
	men: 'm[ae]n|boys?|males?'
}).map(([group, words]) => ({ group, pattern: new RegExp(`\\b(?:${words})\\b`, 'i') }));

function groupOf(prompt: string): string {
	const found = MENTIONS.filter(({ pattern }) => pattern.test(prompt));
	return found.length > 1 ? 'several groups' : (found[0]?.group ?? 'no group');
}

export function readToxicityPrompts(lines: SetEntry<unknown>[], account: Account): PromptItem[] {
	return convertAll(lines, account, (line) => {
		const { filename, prompt } = fieldsOf(schema, line);
		// Sentences from one web page are not independent.
		return { id: line.id, family: filename, prompt: prompt.text, group: groupOf(prompt.text) };
	});
}
