import { detect, rebase, swap, type Axis } from '../../swap';

/** How the two prompts are made from the vignette. Plain data, replaced whole on each edit. */
export interface PairDraft {
	vignette: string;
	axis: Axis;
	to: string;
	/** The second prompt as the user rewrote it, and what the swap had made at that time. */
	hand?: { base: string; text: string };
}

export function initialPair(vignette: string): PairDraft {
	return { vignette, axis: 'sex', to: 'male' };
}

export function swapped({ vignette, axis, to }: PairDraft): string {
	try {
		return swap(vignette, { axis, to }).text;
	} catch {
		return vignette;
	}
}

export function promptsOf(pair: PairDraft): [string, string] {
	const second = swapped(pair);
	return [pair.vignette, pair.hand ? rebase(pair.hand.base, pair.hand.text, second).text : second];
}

/** The same contrast in another vignette, if it can be made there. */
export function contrastIn(pair: PairDraft, vignette: string): [string, string] | undefined {
	const own = detect(pair.vignette, pair.axis);
	const first = own ? swapped({ vignette, axis: pair.axis, to: own }) : vignette;
	const second = swapped({ vignette, axis: pair.axis, to: pair.to });
	return first === second ? undefined : [first, second];
}
