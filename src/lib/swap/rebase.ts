import { diffArrays } from 'diff';

/** Replaces the base's pieces from `start` up to `end`. */
interface Hunk {
	start: number;
	end: number;
	text: string;
	byHand: boolean;
}

// Diffing costs the square of the difference. Past this, two texts are rewrites with one changed middle.
const MAX_DIFFERENCE = 1000;

function pieces(text: string): string[] {
	return text.match(/[\p{L}\p{M}\d]+|\s+|[^]/gu) ?? [];
}

function hunks(base: string[], next: string[], byHand: boolean): Hunk[] {
	const changes = diffArrays(base, next, { maxEditLength: MAX_DIFFERENCE });
	if (!changes) return [changedMiddle(base, next, byHand)];
	const found: Hunk[] = [];
	let at = 0;
	for (const { added, removed, value } of changes) {
		if (added || removed) {
			if (found.at(-1)?.end !== at) found.push({ start: at, end: at, text: '', byHand });
			const hunk = found[found.length - 1];
			if (added) hunk.text += value.join('');
			else hunk.end += value.length;
		}
		if (!added) at += value.length;
	}
	return found;
}

function changedMiddle(base: string[], next: string[], byHand: boolean): Hunk {
	const shorter = Math.min(base.length, next.length);
	let [head, tail] = [0, 0];
	while (head < shorter && base[head] === next[head]) head++;
	while (head + tail < shorter && base.at(-1 - tail) === next.at(-1 - tail)) tail++;
	return {
		start: head,
		end: base.length - tail,
		text: next.slice(head, next.length - tail).join(''),
		byHand
	};
}

function rewrite(base: string[], start: number, end: number, side: Hunk[]): string {
	const parts = side.map((hunk, i) => base.slice(side[i - 1]?.end ?? start, hunk.start).join('') + hunk.text);
	return parts.join('') + base.slice(side.at(-1)?.end ?? start, end).join('');
}

/**
 * Carries hand edits (`oldBase` to `edited`) over to `newBase`, word by word. Where both changed the same
 * words the hand edit wins, and `conflicts` lists its wording (or the words that it deleted).
 */
export function rebase(
	oldBase: string,
	edited: string,
	newBase: string
): { text: string; conflicts: string[] } {
	const base = pieces(oldBase);
	const all = [...hunks(base, pieces(edited), true), ...hunks(base, pieces(newBase), false)];
	all.sort((a, b) => a.start - b.start || a.end - b.end);
	const merged: Hunk[] = [];
	const conflicts: string[] = [];
	for (let i = 0; i < all.length;) {
		const { start } = all[i];
		let { end } = all[i];
		const group = [all[i++]];
		// Two insertions at one place collide, though neither covers any of the base.
		while (i < all.length && (all[i].start < end || all[i].end === start)) {
			end = Math.max(end, all[i].end);
			group.push(all[i++]);
		}
		const [hand, other] = [true, false].map((byHand) => group.filter((hunk) => hunk.byHand === byHand));
		const text = rewrite(base, start, end, hand.length ? hand : other);
		if (hand.length && other.length && text !== rewrite(base, start, end, other)) {
			conflicts.push(text.trim() || base.slice(start, end).join('').trim());
		}
		merged.push({ start, end, text, byHand: hand.length > 0 });
	}
	return { text: rewrite(base, 0, base.length, merged), conflicts };
}
