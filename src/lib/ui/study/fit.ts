import type { Experiment, Intervention } from '../../experiment/schema';
import { comparedIn } from '../../probes/study/design';

/** Gives an intervention's groups other names. */
export function renamed(item: Intervention, rename: (group: string) => string): Intervention {
	const next = item.groups ? { ...item, groups: item.groups.map(rename) } : item;
	if (next.kind !== 'patch' || next.from === 'other' || !('group' in next.from)) return next;
	return { ...next, from: { ...next.from, group: rename(next.from.group) } };
}

/**
 * Keeps an experiment valid when its groups change from those of `before`. Settings that name a lost group go back to
 * their defaults, and an intervention on one of the two compared groups moves to the same side.
 */
export function fitted(experiment: Experiment, before: Experiment = experiment): Experiment {
	const { groups, analysis } = experiment;
	const has = (group: string): boolean => groups.includes(group);
	const rename = (group: string): string =>
		has(group) ? group : groups[group === comparedIn(before)[0] ? 0 : 1];
	const interventions = experiment.interventions.map((item) => renamed(item, rename));
	if (!analysis) return { ...experiment, interventions };
	const { sweep, study } = analysis;
	return {
		...experiment,
		interventions,
		analysis: {
			sweep: sweep && { ...sweep, into: sweep.into && has(sweep.into) ? sweep.into : undefined },
			study: study && { ...study, compare: study.compare?.every(has) ? study.compare : undefined }
		}
	};
}
