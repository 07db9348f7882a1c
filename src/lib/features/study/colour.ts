import type { Design } from './analysis/design';
import { inOrderOf } from './analysis/sides';

/** The class of a compared group. Women stay blue when the comparison is turned round. */
export function colourOf({ compare }: Design, group: string): string {
	return `group-${(inOrderOf(['woman', 'man'], compare) ?? compare).indexOf(group)}`;
}
