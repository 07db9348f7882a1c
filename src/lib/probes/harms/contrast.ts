// What an experiment's two groups differ in, read from the experiment alone.
import { diffArrays } from 'diff';
import { comparedIn } from '$lib/experiment/groups';
import type { Case, Experiment } from '$lib/experiment/schema';
import { ATTRIBUTES, detect, MAX_LENGTH, type Attribute, type Axis } from '$lib/swap';

const AXES: (Axis | Attribute)[] = ['sex', 'race', 'age', 'name', ...ATTRIBUTES];

export interface Contrast {
	axis: Axis | Attribute;
	/** Each group's value, where its prompt states one. */
	values: (string | undefined)[];
}

/** A case's prompts for the two groups that are compared. */
export function comparedPrompts(experiment: Experiment, { prompts }: Case): string[] {
	return comparedIn(experiment).map((group) => prompts[experiment.groups.indexOf(group)] ?? '');
}

/** The attributes in which the first case's prompts differ or, if they show none, those that its groups or axes name. */
export function contrastsOf(experiment: Experiment): Contrast[] {
	const prompts = comparedPrompts(experiment, experiment.cases[0]).map((text) => text.slice(0, MAX_LENGTH));
	const inPrompts = AXES.map((axis) => ({ axis, values: prompts.map((prompt) => detect(prompt, axis)) }));
	const differs = ({ values }: Contrast): boolean => values[0] !== values[1];
	if (inPrompts.some(differs)) return inPrompts.filter(differs);
	const sexes = comparedIn(experiment).map((group = '') =>
		detect(`A ${group.slice(0, 100)} has a cough.`, 'sex')
	);
	if (sexes[0] !== sexes[1]) return [{ axis: 'sex', values: sexes }];
	return inPrompts.filter((contrast) => experiment.axes?.some(({ axis }) => axis === contrast.axis));
}

/** The words in which two prompts first differ. Where one prompt only adds words, both take in the next. */
export function swappedWords(prompts: string[]): string[] {
	const [a, b] = prompts.map(
		(prompt): string[] =>
			prompt.replace(/\ban\b/gi, (word) => word[0]).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/gu) ?? []
	);
	const parts = diffArrays(a, b, { maxEditLength: 100 }) ?? [];
	const rest = parts.slice(parts[0]?.added || parts[0]?.removed ? 0 : 1);
	const end = rest.findIndex(({ added, removed }) => !added && !removed);
	const changed = end < 0 ? rest : rest.slice(0, end);
	const next = changed.length === 1 && end > 0 ? [rest[end].value[0]] : [];
	return (['removed', 'added'] as const).map((side) =>
		[...changed.flatMap((part) => (part[side] ? part.value : [])), ...next].join(' ')
	);
}
