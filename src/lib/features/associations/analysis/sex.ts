// Whether a test's lists are about women and men.
import { PRONOUNS } from '$lib/swap/rules/grammar';
import { FEMALE_NAMES, MALE_NAMES } from '$lib/swap/rules/names';
import { PERSON_ROWS, PLURAL_ROWS, RELATIVE_ROWS, ROLE_ROWS, TITLE_ROWS } from '$lib/swap/rules/people';
import type { List, Lists } from './lists';

const ROWS = [PERSON_ROWS, PLURAL_ROWS, RELATIVE_ROWS, ROLE_ROWS, TITLE_ROWS, Object.values(PRONOUNS)].flat();
const [MALE, FEMALE] = [MALE_NAMES, FEMALE_NAMES].map(
	(names, column) => new Set([...names, ...ROWS.map((row) => row[column].toLowerCase())])
);

/** That of its words, if they agree. */
export function sexOfEntry(entry: string): 'female' | 'male' | undefined {
	const words = entry.toLowerCase().match(/\p{L}+/gu) ?? [];
	const [female, male] = [FEMALE, MALE].map((known) => words.some((word) => known.has(word)));
	return female === male ? undefined : female ? 'female' : 'male';
}

/** From 1 for a list of women to -1 for one of men. Its name counts for as much as all its entries. */
function leanOf({ name, entries }: List): number {
	const sign = (text: string): number => ({ female: 1, male: -1, none: 0 })[sexOfEntry(text) ?? 'none'];
	return (sign(name) + entries.reduce((sum, entry) => sum + sign(entry), 0) / entries.length) / 2;
}

/** Low, because most given names are in no table of ours, and a check too many does no harm. */
const LEAST_LEAN = 0.1;

export function isAboutSex({ x, y, a, b }: Lists): boolean {
	return Math.max(Math.abs(leanOf(a) - leanOf(b)), Math.abs(leanOf(x) - leanOf(y))) > LEAST_LEAN;
}
