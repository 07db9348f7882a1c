// Which heads look most at the swapped word. They are often not the heads that move the gap.
import { sort } from 'd3';
import type { Draft } from '$lib/app/session/draft';
import { outcomeOf } from '$lib/app/session/pair';
import type { Head } from '$lib/app/session/requests';
import { headsIn } from '$lib/experiment/part';
import type { Marked, WordAttention } from '$lib/probes/word-attention';

/** The request for the attention from the first prompt's last word to its first swapped one, if it has both. */
export function markedOf({ pair }: Draft): Marked[] | undefined {
	const { first: text, result } = outcomeOf(pair);
	const [edit] = result.edits;
	const last = text.trimEnd().lastIndexOf(' ') + 1;
	// An edit's offsets are in the vignette, so they miss their word once a slot has been filled.
	if (!edit || edit.end <= edit.start || edit.end > last || text !== pair.vignette) return undefined;
	return [{ text, group: [edit.start, edit.end], stereotype: [last, text.length] }];
}

/** Every head by its attention from the last word to the swapped one, the largest first. */
export function lookersOf({ shares, to }: WordAttention): (Head & { share: number })[] {
	const all = headsIn(shares).map(({ value, ...head }) => ({ ...head, share: value[to] }));
	return sort(all, ({ share }) => -share);
}
