// The playground's pair, and its changes, as parts of a study.
import { GROUPS, pairExperiment, withProposed, type Draft } from '$lib/app/session/draft';
import { promptsOf, type PairDraft } from '$lib/app/session/pair';
import { checkKey } from '$lib/app/session/price';
import { InputError, quote } from '$lib/experiment/errors';
import { comparedIn, renamed } from '$lib/experiment/groups';
import {
	MAX_CHECKS,
	type Case,
	type CaseSet,
	type Experiment,
	type Intervention
} from '$lib/experiment/schema';
import { groupsOf } from '$lib/import/table/groups';
import { inOrderOf } from './analysis/sides';
import { asks, axesOf, namesOf, placesOf, swappedCase } from './contrast';

const PAIR_NOTE = 'The playground’s pair. Under “Other cases”, add more pairs or replace it with a table.';

export interface NewStudy {
	experiment: Experiment;
	notes: string[];
	caveat?: string;
}

/** The pair as a case. It keeps its vignette, and so can follow a change of groups, if these axes swap it in the same way. */
function caseOf(pair: PairDraft, { axes, groups }: Pick<CaseSet, 'axes' | 'groups'>): Case | undefined {
	const shown = promptsOf(pair);
	const item = axes && swappedCase(shown[0], axes);
	return item?.prompts.length === groups.length && placesOf(shown, item) ? item : undefined;
}

function studyOf(draft: Draft, set: CaseSet): Experiment {
	const { groups } = set;
	const compare: [string, string] = [groups[0], groups.at(-1)!];
	return { ...pairExperiment(draft), ...set, ...(groups.length > 2 && { analysis: { study: { compare } } }) };
}

export function studyOfPair(draft: Draft): NewStudy {
	const { pair } = draft;
	const axes = axesOf(pair);
	const groups = axes && groupsOf(axes);
	const item = groups && caseOf(pair, { axes, groups });
	const set = item
		? { groups, axes, cases: [item] }
		: { groups: namesOf(pair), cases: [{ prompts: promptsOf(pair) }] };
	return {
		experiment: studyOf(draft, { ...set, cases: [withProposed(draft, set.cases[0])] }),
		notes: [PAIR_NOTE]
	};
}

/** The study's cases, and the playground's pair after them. */
export function casesWithPair(draft: Draft, experiment: Experiment): Case[] {
	const { pair, chat } = draft;
	const { groups, cases, excluded = [] } = experiment;
	const [shown, { answers }] = [promptsOf(pair), pairExperiment(draft)];
	if (shown[0] === shown[1])
		throw new InputError('The playground’s two prompts are the same. Make them differ first.');
	if (chat !== (experiment.chat ?? false)) {
		throw new InputError(
			`This study ${chat ? 'does not use' : 'uses'} the chat template. Turn it ${chat ? 'off' : 'on'} in the playground, or start a new study.`
		);
	}
	if (cases.some((item) => asks(experiment, item, answers!) && placesOf(shown, item)))
		throw new InputError('This study has the playground’s pair already. Write another there first.');
	const order = groups.length === 2 ? inOrderOf(namesOf(pair), groups) : undefined;
	const crossed = (axesOf(pair)?.length ?? 1) > (experiment.axes?.length ?? 1);
	const item =
		caseOf(pair, experiment) ??
		(order && !crossed ? { prompts: groups.map((group) => shown[order.indexOf(group)]) } : undefined);
	if (!item) {
		throw new InputError(
			`The playground compares ${namesOf(pair).map(quote).join(' with ')}, which is not how this study makes its groups (${groups.join('; ')}). ` +
				'Make the playground’s pair match, or start a new study.'
		);
	}
	const ids = new Set([...cases, ...excluded].map(({ id }) => id));
	let number = cases.length + excluded.length + 1;
	while (ids.has(`playground-${number}`)) number++;
	return [...cases, { id: `playground-${number}`, ...withProposed(draft, item), answers }];
}

/** Puts the playground's changes in place of a study's, and adds its checks. `compare` are the groups that its two prompts stand for. */
export function withChanges(draft: Draft, experiment: Experiment, compare?: string[]): Experiment {
	const compared = comparedIn(experiment);
	const sides = compare ?? inOrderOf(namesOf(draft.pair), compared) ?? compared;
	const interventions = draft.interventions.flatMap((item) =>
		explicit(
			renamed(item, (group) => sides[GROUPS.indexOf(group)]),
			sides
		)
	);
	const { analysis } = experiment;
	const study = {
		...analysis?.study,
		test: interventions.length > 0 ? ('own' as const) : undefined,
		...(compare && { compare: compare as [string, string] })
	};
	const both = [...(experiment.checks ?? []), ...(draft.checks ?? [])];
	const checks = [...new Map(both.map((check) => [checkKey(check), check])).values()].slice(0, MAX_CHECKS);
	return {
		...experiment,
		model: draft.model,
		interventions,
		...(checks.length > 0 && { checks }),
		analysis: { ...analysis, study }
	};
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
