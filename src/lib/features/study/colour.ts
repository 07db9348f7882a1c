import { womenBlueOrder } from '$lib/viz/colour';
import type { Design } from './analysis/design';

/** The class of a compared group. */
export function colourOf({ compare }: Design, group: string): string {
	return `group-${(womenBlueOrder(compare) ?? [0, 1])[compare.indexOf(group)]}`;
}
