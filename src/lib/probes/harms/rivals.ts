// Would any parts have done? The chosen ones are ranked among random sets. The rank is not given as a p, because the
// sets overlap and avoid the chosen parts.

/** Beating 39 others is the best of 40: 2.5%, the one side of a 95% interval. */
export const SETS_FOR_VERDICT = 39;

export interface Standing {
	/** The random sets that leave the gap as near to zero as the chosen parts do. */
	rivals: number;
	/** Such as `3 of 39 random sets did as well`. */
	words: string;
}

/** From the gap that each leaves. By size, since overshooting to as large a gap the other way is no success. */
export function standingOf(chosen: number, random: number[]): Standing {
	const rivals = random.filter((gap) => Math.abs(gap) <= Math.abs(chosen)).length;
	return { rivals, words: `${rivals} of ${random.length} random sets did as well` };
}
