import type { Experiment, Intervention } from './schema';

/** The two groups whose gap is looked into. */
export function comparedIn({ analysis, groups }: Experiment): [string, string] {
	return analysis?.study?.compare ?? [groups[0], groups[1]];
}

/** Gives an intervention's groups other names. */
export function renamed(item: Intervention, rename: (group: string) => string): Intervention {
	const next = item.groups ? { ...item, groups: item.groups.map(rename) } : item;
	if (next.kind !== 'patch' || next.from === 'other' || !('group' in next.from)) return next;
	return { ...next, from: { ...next.from, group: rename(next.from.group) } };
}
