import { scaleLinear, scaleSqrt } from 'd3';

/** A value is shown as one of two theme colours at some strength, so that every chart follows the theme. */
export interface ColourScale {
	/** Fixed by the caller: a scale that followed the data would make noise look large. */
	limit: number;
	/** Absent when values cannot be negative. */
	negative?: string;
	positive: string;
	colour(value: number): string;
	strength(value: number): number;
}

export function colourScale(
	limit: number,
	positive: string,
	negative?: string,
	curve: 'linear' | 'sqrt' = 'linear'
): ColourScale {
	const strength = (curve === 'sqrt' ? scaleSqrt() : scaleLinear()).domain([0, limit]).clamp(true);
	return {
		limit,
		negative,
		positive,
		colour: (value) => (value < 0 && negative ? negative : positive),
		strength: (value) => strength(Math.abs(value))
	};
}

export const GROUP_COLOURS = ['var(--first)', 'var(--second)'];

const WOMEN = /wom[ae]n|female|girl|\b(?:f|lady|she|feminine)\b/i;

/**
 * Which of the group colours each of two groups takes. Women are blue on every page, in whichever order the two are
 * compared. Nothing if the names do not tell them apart by that.
 */
export function womenBlueOrder(names: string[]): number[] | undefined {
	const [first, second] = names.map((name) => WOMEN.test(name));
	if (first === second) return undefined;
	return first ? [0, 1] : [1, 0];
}

/** For what an intervention does. */
export function changeScale(limit: number, curve?: 'linear' | 'sqrt'): ColourScale {
	return colourScale(limit, 'var(--up)', 'var(--down)', curve);
}

/** The faintest grey will do for a mark, but not for text. */
export function legible(colour: string): string {
	return colour === 'var(--ghost)' ? 'var(--soft)' : colour;
}
