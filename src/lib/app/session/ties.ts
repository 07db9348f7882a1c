// Keeps an intervention on its word while the text around it is edited.
import { diffArrays } from 'diff';
import { PLACE_FIELDS, tokenNumberAt } from '$lib/experiment/part';
import type { At, Intervention } from '$lib/experiment/schema';
import { findWords } from '$lib/model/tokens/find-words';
import { endingsAt, wordsEndingAt } from '$lib/probes/places';
import { GROUPS } from './draft';

/** The intervention with its tokens named anew in each prompt: one for each prompt, where their names differ. */
function placed(item: Intervention, placeIn: (at: At, group: number) => At | undefined): Intervention[] {
	const groups = item.groups ?? GROUPS;
	const all = groups.map((group) => {
		const own = { ...item };
		for (const field of PLACE_FIELDS)
			if (item[field]) own[field] = placeIn(item[field], GROUPS.indexOf(group)) ?? item[field];
		return own;
	});
	const same = (other: Intervention): boolean =>
		all.every((each) => JSON.stringify(each) === JSON.stringify(other));
	if (same(item)) return [item];
	return same(all[0]) ? [all[0]] : all.map((each, i) => ({ ...each, groups: [groups[i]] }));
}

/** `places` is what that probe gives for the text in which the number was meant. */
export function tiedToWords(item: Intervention, places: At[][]): Intervention[] {
	return placed(item, (at, group) => {
		const token = tokenNumberAt(at);
		return token === undefined ? undefined : places[group].at(token);
	});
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
	return placed(item, (at, group) => {
		if (typeof at !== 'object' || !('lastTokenOf' in at)) return undefined;
		const lastTokenOf = wordsAfterEdit(at.lastTokenOf, before[group], after[group]);
		return lastTokenOf === undefined ? undefined : { lastTokenOf };
	});
}
