import { range } from 'd3';
import { comparedIn } from '$lib/experiment/groups';
import type { Part } from '$lib/experiment/part';
import type { Experiment, Intervention, SweepSettings } from '$lib/experiment/schema';
import type { Architecture } from '$lib/model/architecture';

/** By default a sweep zeroes each head. A patch goes into the first group, from the second. */
export function sweepSettings({
	analysis,
	groups
}: Pick<Experiment, 'analysis' | 'groups'>): Required<SweepSettings> {
	const { part = 'z', kind = 'zero', into = groups[0] } = analysis?.sweep ?? {};
	return { part, kind, into };
}

/** The same for the two compared groups alone, one of which a patch must go into. */
export function comparedSweep(experiment: Experiment): Required<SweepSettings> {
	const groups = comparedIn(experiment);
	const settings = sweepSettings({ analysis: experiment.analysis, groups });
	return groups.includes(settings.into) ? settings : { ...settings, into: groups[0] };
}

/** What a sweep tries on one part. Without a head, at site `z`, that is all the heads of the layer. */
export function candidate(
	{ part: site, kind, into }: Required<SweepSettings>,
	groups: string[],
	layer: number,
	head?: number
): Intervention {
	const target = { site, layer, ...(head !== undefined && { head }) };
	if (kind !== 'patch') return { kind, ...target };
	return { kind, ...target, groups: [into], from: { group: groups[into === groups[0] ? 1 : 0] } };
}

/** As `[layer][head]`. A sweep of whole layers has one column. */
export function candidates({ layers, heads }: Architecture, experiment: Experiment): Intervention[][] {
	const settings = sweepSettings(experiment);
	const columns = settings.part === 'z' ? range(heads) : [undefined];
	return range(layers).map((layer) =>
		columns.map((head) => candidate(settings, experiment.groups, layer, head))
	);
}

/** The interventions that switch these parts off. */
export function masksOf(parts: Part[]): Intervention[] {
	return parts.map(({ site, layer, head, neuron }) => ({
		kind: 'zero',
		site,
		layer,
		...(head !== undefined && { head }),
		...(neuron !== undefined && { neuron })
	}));
}
