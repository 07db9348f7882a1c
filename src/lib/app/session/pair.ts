import { MAX_CHARACTERS } from '$lib/probes/trial/prepare';
import { neutralEdit, swap, type Change, type SwapResult } from '$lib/swap';
import { changeOfRow, fills, problemWith, slotsIn, valueIn, type SwapRow } from './rows';

/** Far more than a prompt may hold, and little enough to swap and mark on every keystroke. */
export const MAX_VIGNETTE = MAX_CHARACTERS;

/** How the two prompts are made from the vignette. Plain data, replaced whole on each edit. */
export interface PairDraft {
	vignette: string;
	/** More than one crosses the axes. */
	rows: SwapRow[];
	/** Whether the second prompt is the neutral control instead of the swap. */
	neutral: boolean;
	/** Keys of the marks that the user reversed. */
	flipped: string[];
	hand?: Hand;
	/** A hand-edited second prompt that a new vignette displaced. */
	setAside?: string;
}

export interface Hand {
	/** The second prompt, exactly. */
	text: string;
	/** Whether it is a prompt of its own, with too little of the swap left in it to merge changes into. */
	separate: boolean;
	/** Hand-written words that a later change also wanted. */
	conflicts: string[];
}

/** What a draft comes to, before hand edits. */
export interface SwappedPair {
	/** The vignette with its slots filled. */
	first: string;
	second: string;
	/** Its offsets are in the vignette. */
	result: SwapResult;
	/** For each row: the first prompt's value, whether a slot takes it, and why the row is left out. */
	sides: { value?: string; slotted: boolean; problem?: string }[];
	/** Slots that the first prompt still holds as written. */
	openSlots: string[];
	tooLong: boolean;
}

export function initialPair(vignette: string): PairDraft {
	return { vignette, rows: [{ axis: 'sex', to: 'male' }], neutral: false, flipped: [] };
}

/** The part of the vignette that may be analysed: all or nothing. */
export const readable = (vignette: string): string => (vignette.length > MAX_VIGNETTE ? '' : vignette);

const unchanged = (text: string): SwapResult => ({ text, edits: [], skipped: [], warnings: [] });

function apply(text: string, changes: Change[], flipped: string[] = []): SwapResult {
	return changes.length > 0 ? swap(text, changes, { flipped }) : unchanged(text);
}

function control(text: string, flipped: string[]): SwapResult {
	const result = neutralEdit(text);
	if (!result.edits.some(({ key }) => flipped.includes(key))) return result;
	return { ...unchanged(text), skipped: result.edits.map((mark) => ({ ...mark, reason: 'Kept by you.' })) };
}

function work({ vignette, rows, neutral, flipped }: PairDraft): SwappedPair {
	const text = readable(vignette);
	const slots = slotsIn(text);
	const [filling, changes]: Change[][] = [[], []];
	const sides = rows.map((row) => {
		const from = slots.some((slot) => fills(row, slot)) ? row.from : undefined;
		const slotted = from !== undefined;
		const problem = problemWith(row, slotted ? [from, row.to] : [row.to], changes);
		if (!problem) changes.push(changeOfRow(row, row.to));
		if (!problem && slotted) filling.push(changeOfRow(row, from));
		return { value: from ?? valueIn(text, row), slotted, problem };
	});
	const openSlots = slots.filter((slot) => !rows.some((row, i) => sides[i].slotted && fills(row, slot)));
	if (text !== vignette)
		return {
			first: vignette,
			second: vignette,
			result: unchanged(vignette),
			sides,
			openSlots,
			tooLong: true
		};

	const fill = (template: string): string => apply(template, filling, flipped).text;
	const result = neutral ? control(text, flipped) : apply(text, changes, flipped);
	const second = neutral ? fill(result.text) : result.text;
	return { first: fill(text), second, result, sides, openSlots, tooLong: false };
}

// The panel, the experiment and each of the other patients all ask about the same draft.
const outcomes = new WeakMap<PairDraft, SwappedPair>();

export function outcomeOf(pair: PairDraft): SwappedPair {
	const outcome = outcomes.get(pair) ?? work(pair);
	outcomes.set(pair, outcome);
	return outcome;
}

export function promptsOf(pair: PairDraft): [string, string] {
	const { first, second } = outcomeOf(pair);
	return [first, pair.hand?.text ?? second];
}

/** The same contrast in another vignette, if it can be made there. */
export function contrastIn(pair: PairDraft, vignette: string): [string, string] | undefined {
	const { sides } = outcomeOf(pair);
	const [own, targets]: Change[][] = [[], []];
	pair.rows.forEach((row, i) => {
		const { value, problem } = sides[i];
		if (problem) return;
		// A text may state a value that no swap accepts, such as an age of 130.
		if (value !== undefined && !problemWith(row, [value], [])) own.push(changeOfRow(row, value));
		targets.push(changeOfRow(row, row.to));
	});
	const first = apply(vignette, own).text;
	const second = (pair.neutral ? neutralEdit(first) : apply(vignette, targets)).text;
	return first === second ? undefined : [first, second];
}
