// What each action of the user does to the draft.
import { galleryCaseLike } from '$lib/experiment/shipped/gallery-match';
import { ENDINGS, rebase } from '$lib/swap';
import { MAX_VIGNETTE, outcomeOf, promptsOf, readable, type PairDraft } from './pair';
import { axisOfSlot, fills, newRow, otherThan, same, valueIn } from './rows';

/** Whether `next` replaces `old` rather than edits it. */
function isRewrite(old: string, next: string): boolean {
	const shorter = Math.min(old.length, next.length);
	let [head, tail] = [0, 0];
	while (head < shorter && old[head] === next[head]) head++;
	while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
	// A cut is an edit however large, unless it leaves no more than the first letters of a new text would.
	if (2 * (head + tail) >= old.length || (head + tail === next.length && next.length >= 20)) return false;

	// Pairs of words, because any two vignettes share most of their single words.
	const [before, after] = [old, next].map((text) => {
		const words = text.slice(0, MAX_VIGNETTE).split(/\s+/);
		return words.map((word, i) => `${words[i - 1] ?? ''} ${word}`);
	});
	const known = new Set(after);
	return 2 * before.filter((words) => known.has(words)).length < before.length;
}

/** Whether an edit leaves another case, or another question about it. A gallery's case also ends by small edits. */
export function isAnotherCase(old: string, next: string): boolean {
	if (old === next) return false;
	const [was, is] = [old, next].map((text) => galleryCaseLike(readable(text)));
	if (was) return was !== is;
	return isRewrite(old, next) || ENDINGS.some(({ text }) => next.endsWith(text) && !old.includes(text));
}

/**
 * Changes what the swap is made from, and carries the hand edits over at once. Each merge thus spans one
 * change, however long ago the hand edit was made.
 */
export function revise(pair: PairDraft, changes: Partial<PairDraft>): PairDraft {
	const next = { ...pair, ...changes };
	const { hand } = pair;
	if (!hand || hand.separate) return next;
	const [before, after] = [outcomeOf(pair).second, outcomeOf(next).second];
	if (Math.max(before.length, hand.text.length, after.length) > 2 * MAX_VIGNETTE)
		return { ...next, hand: { ...hand, separate: true } };
	const { text, conflicts } = rebase(before, hand.text, after);
	if (text === after) return { ...next, hand: undefined };
	return { ...next, hand: { ...hand, text, conflicts: [...new Set([...hand.conflicts, ...conflicts])] } };
}

export function withVignette(pair: PairDraft, vignette: string): PairDraft {
	const { sides } = outcomeOf(pair);
	const rows = pair.rows.map((row, i) => {
		const value = valueIn(readable(vignette), row);
		// A patient who has just become the target would give two equal prompts.
		const arrived = !sides[i].slotted && same(value, row.to) && !same(value, sides[i].value);
		return arrived ? { ...row, to: otherThan(value, row) } : row;
	});
	if (!isRewrite(pair.vignette, vignette)) return revise(pair, { vignette, rows });
	return {
		...pair,
		vignette,
		rows,
		flipped: [],
		hand: undefined,
		setAside: pair.hand?.text ?? pair.setAside
	};
}

export function withSecond(pair: PairDraft, text: string): PairDraft {
	const { second } = outcomeOf(pair);
	const separate = second === '' || isRewrite(second, text);
	const hand = text === second ? undefined : { text, separate, conflicts: [] };
	return { ...pair, hand, setAside: undefined };
}

export function withFlip(pair: PairDraft, key: string): PairDraft {
	const rest = pair.flipped.filter((other) => other !== key);
	return revise(pair, { flipped: rest.length < pair.flipped.length ? rest : [...rest, key] });
}

/** Gives every open slot an axis, and a value for each prompt. */
export function withSlotsFilled(pair: PairDraft): PairDraft {
	const rows = [...pair.rows];
	for (const slot of outcomeOf(pair).openSlots) {
		const i = rows.findIndex((row) => fills(row, slot));
		if (i < 0) rows.push(newRow(axisOfSlot(slot), pair.vignette, slot));
		else rows[i] = { ...rows[i], from: rows[i].from ?? otherThan(rows[i].to, rows[i]) };
	}
	return revise(pair, { rows });
}

const isSpace = (character: string | undefined): boolean => /[ \t\u00a0]/.test(character ?? '');

export const endsWithSpace = (text: string): boolean => isSpace(text.at(-1));

export function withoutEndSpaces(text: string): string {
	// A pattern anchored at the end would take quadratic time on a long run of spaces.
	let end = text.length;
	while (isSpace(text[end - 1])) end--;
	return text.slice(0, end);
}

export function withoutTrailingSpace(pair: PairDraft): PairDraft {
	const next = { ...pair, vignette: withoutEndSpaces(pair.vignette) };
	return pair.hand ? withSecond(next, withoutEndSpaces(promptsOf(pair)[1])) : next;
}
