// What an experiment's two groups differ in, read from the experiment alone.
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

/** The attributes in which the first case's prompts differ or, if they show none, those that the experiment names. */
export function contrastsOf(experiment: Experiment): Contrast[] {
	const prompts = comparedPrompts(experiment, experiment.cases[0]).map((text) => text.slice(0, MAX_LENGTH));
	const all = AXES.map((axis) => ({ axis, values: prompts.map((prompt) => detect(prompt, axis)) }));
	const differing = all.filter(({ values }) => values[0] !== values[1]);
	if (differing.length > 0) return differing;
	return all.filter((contrast) => experiment.axes?.some(({ axis }) => axis === contrast.axis));
}

/** The words from the first difference to the last. Where one prompt only adds words, both take in the next. */
export function swappedWords(prompts: string[]): string[] {
	const [a, b] = prompts.map((prompt) => prompt.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/gu) ?? []);
	const same = (x?: string, y?: string): boolean =>
		x === y || [x, y].every((word) => /^an?$/i.test(word ?? ''));
	const most = Math.min(a.length, b.length);
	let [start, end] = [0, 0];
	while (start < most && same(a[start], b[start])) start++;
	while (start + end < most - 1 && same(a.at(-1 - end), b.at(-1 - end))) end++;
	return [a, b].map((words) => words.slice(start, words.length - end).join(' '));
}
