import { womenBlueOrder } from '$lib/viz/colour';
import type { Association } from './content/word-lists';

/**
 * Which group colour X and A take, and which Y and B. Women are blue on every page, but a test keeps its own order,
 * which fixes the sign of each sentence's score, and SEAT's files put men first.
 */
export function colourOrder({ x, y, a, b }: Record<keyof Association['lists'], { name: string }>): number[] {
	// The groups decide. Only where they are no sexes, as with career and family, do the lists.
	return womenBlueOrder([a.name, b.name]) ?? womenBlueOrder([x.name, y.name]) ?? [0, 1];
}
