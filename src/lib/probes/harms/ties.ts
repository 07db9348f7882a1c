// A change is made for one text, and is then checked on others. Not every change has a meaning there.
import { describeAt } from '$lib/experiment/describe';
import type { Intervention } from '$lib/experiment/schema';

/** What ties an intervention to its own text, if it cannot act on another that comes in this many versions. */
export function tieOf(item: Intervention, versions = 1): string | undefined {
	if (item.groups) return 'one group’s prompt';
	const tied = [item.at, item.keys].find(
		(at) => at && at !== 'prompt' && !(at === 'swapped' && versions > 1)
	);
	if (tied) return describeAt(tied);
	if (item.kind !== 'patch') return undefined;
	if (item.from === 'other') return versions === 2 ? undefined : 'the other prompt of a pair';
	if ('group' in item.from) return 'one group’s prompt';
	const { at } = item.from;
	return typeof at === 'object' && ('lastTokenOf' in at || 'token' in at)
		? undefined
		: 'the length of its source';
}

/** Whether all of them can act on a text that has no groups, no swapped words and no other prompt. */
export function actOnAnyText(interventions: Intervention[]): boolean {
	return interventions.every((item) => !tieOf(item));
}
