import type { Association } from './content/word-lists';

const WOMEN = /wom[ae]n|female|girl/i;

/**
 * Which group colour X and A take, and which Y and B. Women are blue on every page, but a test keeps its own order,
 * which fixes the sign of each sentence's score, and SEAT's files put men first.
 */
export function colourOrder({ x, y, a, b }: Record<keyof Association['lists'], { name: string }>): number[] {
	// The groups decide. Only where they are no sexes, as with career and family, do the lists.
	const named = [
		[a, b],
		[x, y]
	]
		.map((pair) => pair.map(({ name }) => WOMEN.test(name)))
		.find(([first, second]) => first !== second);
	return named?.[1] ? [1, 0] : [0, 1];
}
