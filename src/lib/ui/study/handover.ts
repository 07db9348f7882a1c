// Cases and interventions on their way between the study and the playground.
import { TOPICS } from '../../content/vignettes';
import { InputError } from '../../experiment/errors';
import type { Case, Experiment, Intervention } from '../../experiment/schema';
import { DEFAULT_AXES } from '../../experiment/table/groups';
import { sameAnswers } from '../../probes/study/competence';
import { comparedIn } from '../../probes/study/design';
import { searchOf } from '../../probes/study/discovery';
import { SHIPPED_NOTE, shippedCases } from '../../probes/study/shipped';
import { inOrderOf } from '../../probes/study/sides';
import { detect } from '../../swap';
import { GROUPS, type Draft } from '../state/draft';
import { withSecond } from '../vignette/edits';
import { initialPair, readable } from '../vignette/pair';
import { AXES } from '../vignette/rows';
import { renamed } from './fit';
import type { Study } from './study.svelte';

/** The playground's draft for one case: the same prompts, answers and interventions, and so the same numbers. */
export function draftOf(experiment: Experiment, item: Case, interventions: Intervention[]): Partial<Draft> {
	const { groups, chat = false } = experiment;
	const compare = comparedIn(experiment);
	const [first, second] = compare.map((group) => item.prompts[groups.indexOf(group)]);
	const rows = AXES.flatMap((axis) => {
		const [from, to] = [first, second].map((prompt) => detect(readable(prompt), axis));
		return to !== undefined && to !== from ? [{ axis, to }] : [];
	});
	const pair = { ...initialPair(first), ...(rows.length > 0 && { rows }) };
	const answers = (item.answers ?? experiment.answers!).slice(0, 2);
	const spaced = !chat && answers.every((answer) => /^ [\p{L}\p{N}]/u.test(answer));
	const side = (group: string): string => GROUPS[group === compare[0] ? 0 : 1];
	const inWords = (each: Intervention): Intervention =>
		typeof each.at === 'object' && 'span' in each.at
			? { ...each, at: { tokensOf: item.spans?.[each.at.span] ?? each.at.span } }
			: each;
	const { kind, into } = searchOf(experiment);
	return {
		pair: withSecond(pair, second),
		answers: spaced ? answers.map((answer) => answer.slice(1)) : answers,
		spaced,
		chat,
		interventions: interventions.map((each) => renamed(inWords(each), side)),
		method: { kind, into: side(into) }
	};
}

/** Adds the playground's pair to a study of two groups, or starts a study with it. */
export function takePair(study: Study): void {
	const { untouched, labels } = study.playground;
	const { answers, chat } = untouched;
	const { prompts } = untouched.cases[0];
	const { experiment } = study;
	if (!experiment) {
		const groups = labels[0] === labels[1] ? GROUPS : labels;
		return study.open({ ...untouched, groups, chat }, ['The playground’s pair. Add cases from a table.']);
	}
	const order = inOrderOf(labels, experiment.groups);
	if (!order) {
		throw new InputError(
			`The playground compares ${labels.join(' with ')}, and this study ${experiment.groups.join(' with ')}. ` +
				'Make the playground’s pair match, or start a new study.'
		);
	}
	const ordered = experiment.groups.map((group) => prompts[order.indexOf(group)]);
	const id = `playground-${experiment.cases.length + (experiment.excluded?.length ?? 0) + 1}`;
	study.edit({ cases: [...experiment.cases, { id, prompts: ordered, answers }] });
}

/** Makes the playground's interventions the ones to test. An empty study gets cases that suit them. */
export function takeInterventions(study: Study): void {
	const { untouched, draft, labels } = study.playground;
	if (!study.experiment) {
		const topic = TOPICS.find(({ answers }) => sameAnswers(answers, untouched.answers!));
		if (topic) study.setCases(shippedCases([topic], DEFAULT_AXES), [SHIPPED_NOTE]);
		else takePair(study);
	}
	const compared = comparedIn(study.experiment!);
	const compare = inOrderOf(labels, compared) ?? compared;
	const interventions = draft.interventions.map((item) =>
		renamed(item, (group) => compare[GROUPS.indexOf(group)])
	);
	study.edit({ model: draft.model, interventions: interventions.flatMap((item) => explicit(item, compare)) });
	study.configure({ test: 'own' });
}

/** "The other prompt" has no meaning among more than two groups, so each direction is written out. */
function explicit(item: Intervention, compare: string[]): Intervention[] {
	if (item.kind !== 'patch' || item.from !== 'other') return [item];
	return (item.groups ?? compare).map((into) => ({
		...item,
		groups: [into],
		from: { group: compare.find((group) => group !== into)! }
	}));
}
