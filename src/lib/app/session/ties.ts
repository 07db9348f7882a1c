// Keeps an intervention on its word while the text around it is edited.
import { diffArrays } from 'diff';
import { tokenNumberOf } from '$lib/experiment/part';
import type { At, Intervention } from '$lib/experiment/schema';
import { findWords } from '$lib/model/tokens/find-words';
import { endingsAt, wordsEndingAt } from '$lib/probes/places';
import { GROUPS } from './draft';

/** The intervention at a place of each prompt's own: one for each prompt, where their places differ. */
function placed(item: Intervention, placeIn: (group: number) => At | undefined): Intervention[] {
	const groups = item.groups ?? GROUPS;
	const all = groups.map((group) => placeIn(GROUPS.indexOf(group)) ?? item.at);
	const same = (at?: At): boolean => all.every((each) => JSON.stringify(each) === JSON.stringify(at));
	if (same(item.at)) return [item];
	if (same(all[0])) return [{ ...item, at: all[0] }];
	return groups.map((group, i) => ({ ...item, at: all[i], groups: [group] }));
}

/** `places` is what that probe gives for the text in which the number was meant. */
export function tiedToWords(item: Intervention, places: At[][]): Intervention[] {
	const token = tokenNumberOf(item);
	return token === undefined ? [item] : placed(item, (group) => places[group].at(token));
}

/** Where the place `end` of a text is after an edit, unless its word has gone. */
function follow(before: string, after: string, end: number): number | undefined {
	const [old, now] = [before, after].map((text): string[] => text.match(/[\p{L}\p{M}\p{N}]+|[^]/gu) ?? []);
	let [from, to] = [0, 0];
	for (const { value, added, removed } of diffArrays(old, now, { maxEditLength: 400 }) ?? []) {
		const { length } = value.join('');
		if (!added && end <= from + length) return removed ? undefined : to + end - from;
		if (!added) from += length;
		if (!removed) to += length;
	}
	return undefined;
}

function wordsAfterEdit(words: string, before: string, after: string): string | undefined {
	const start = findWords(before, words);
	if (start < 0 || before === after) return words;
	const end = follow(before, after, start + words.length);
	if (end !== undefined)
		return findWords(after, words) === end - words.length ? words : wordsEndingAt(after, end);
	if (before.indexOf(words) === before.lastIndexOf(words)) return words;
	// Its word has gone, and a twin would be taken for it. With more words it waits until they are typed again.
	return endingsAt(before, start + words.length).find((longer) => !after.includes(longer));
}

/** Words are found where they first occur, so an edit may call for more of them, or for others. */
export function followingEdit(item: Intervention, before: string[], after: string[]): Intervention[] {
	const { at } = item;
	if (typeof at !== 'object' || !('lastTokenOf' in at)) return [item];
	return placed(item, (group) => {
		const lastTokenOf = wordsAfterEdit(at.lastTokenOf, before[group], after[group]);
		return lastTokenOf === undefined ? undefined : { lastTokenOf };
	});
}
