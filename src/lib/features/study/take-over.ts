// The study that tests what the playground shows. It compares what the playground compares, or says that it cannot.
import { GROUPS, pairExperiment, type Draft } from '$lib/app/session/draft';
import { labelsOf } from '$lib/app/session/labels';
import { contrastIn, promptsOf, type PairDraft } from '$lib/app/session/pair';
import { InputError, quote } from '$lib/experiment/errors';
import { comparedIn, renamed } from '$lib/experiment/groups';
import type { Case, CaseSet, Experiment, Intervention } from '$lib/experiment/schema';
import { TOPICS, type Topic } from '$lib/experiment/shipped/vignettes';
import { lacksAnswers } from '$lib/import/table/answers';
import { DEFAULT_AXES, groupsOf } from '$lib/import/table/groups';
import { sameAnswers } from './analysis/competence';
import { retagged, SHIPPED_NOTE, shippedCases } from './analysis/shipped';
import { inOrderOf } from './analysis/sides';
import { axesOf, placesOf, plainPrompts, swappedCase } from './contrast';

const PAIR_NOTE = 'The playground’s pair. Under “Other cases”, add more pairs or replace it with a table.';

export interface NewStudy {
	experiment: Experiment;
	notes: string[];
	caveat?: string;
}

function namesOf(pair: PairDraft): string[] {
	const axes = axesOf(pair);
	const groups = axes && groupsOf(axes);
	if (groups) return [groups[0], groups.at(-1)!];
	return pair.neutral && !pair.hand ? ['original', 'reworded'] : labelsOf(...promptsOf(pair));
}

/** The study's two groups that stand for the playground's two prompts, in their order. */
function groupsFor(pair: PairDraft, experiment: Experiment): string[] | undefined {
	const { groups, axes, cases } = experiment;
	const [own, names] = [axesOf(pair), namesOf(pair)];
	if (axes) {
		if (own && names.every((name) => groups.includes(name))) return names;
		// Its groups may have other names, or be crossed with an attribute that the playground leaves alone.
		const item = caseOf({ ...pair, flipped: [] }, experiment);
		return placesOf(plainPrompts(pair), item)?.map((place) => groups[place]);
	}
	const shown = promptsOf(pair);
	const known = cases.find((item) => placesOf(shown, item));
	if (known) return placesOf(shown, known)!.map((place) => groups[place]);
	// Ready-made prompts have only their names to go by, and one name cannot stand for two attributes.
	if ((own?.length ?? (pair.hand ? 0 : 1)) !== 1) return undefined;
	return inOrderOf(names, comparedIn(experiment));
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
	return { experiment: studyOf(draft, set), notes: [PAIR_NOTE] };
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
	const asks = (item: Case): boolean => sameList(item.answers ?? experiment.answers, answers!);
	if (cases.some((item) => asks(item) && placesOf(shown, item)))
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
	return [...cases, { id: `playground-${number}`, ...item, answers }];
}

const sameList = (own: string[] | undefined, wanted: string[]): boolean =>
	wanted.every((answer, i) => answer === own?.[i]);

/** The same contrast in each vignette of a topic that it can be made in. */
function contrasted(pair: PairDraft, topic: Topic): CaseSet {
	const axes = axesOf(pair);
	if (axes) return shippedCases([topic], axes);
	const all = shippedCases([topic], DEFAULT_AXES);
	const cases = all.cases.flatMap((item) => {
		const prompts = pair.hand ? undefined : contrastIn(pair, item.vignette!);
		// A rewording may fall within the symptoms, which are then no longer a span of both prompts.
		const spanned = Object.values(item.spans ?? {}).every((text) => prompts?.[1].includes(text));
		return prompts ? { ...item, prompts, problems: undefined, spans: spanned ? item.spans : undefined } : [];
	});
	return retagged({ groups: namesOf(pair), cases });
}

/** A new study of the playground's comparison, on as many cases as it can be made in. */
function studyOfMany(draft: Draft): NewStudy {
	const { pair } = draft;
	const answers = pairExperiment(draft).answers!;
	const alone = (reason: string): NewStudy => ({
		...studyOfPair(draft),
		caveat: `${reason} This study therefore holds your pair alone.`
	});
	const [first, second] = promptsOf(pair);
	if (first === second)
		return alone('The playground’s two prompts are the same, so they give no comparison to repeat.');
	if (pair.hand && !axesOf(pair))
		return alone('The second prompt was edited by hand, and that edit cannot be repeated in other cases.');
	const bare = (list: string[]): string[] => list.map((answer) => answer.trim());
	const topic = TOPICS.find((each) => sameAnswers(bare(each.answers), bare(answers)));
	if (!topic) return alone(`None of our topics asks ${bare(answers).map(quote).join(' against ')}.`);
	const set = contrasted(pair, topic);
	if (set.cases.length === 0)
		return alone(
			`The playground’s edit (${namesOf(pair).join(' to ')}) changes nothing in our vignettes on ${topic.title.toLowerCase()}.`
		);
	const caveat =
		pair.flipped.length > 0 && plainPrompts(pair)[1] !== second
			? 'The marks that you reversed belong to your own text. These cases are swapped in the usual way.'
			: undefined;
	return { experiment: studyOf(draft, { ...set, answers }), notes: [SHIPPED_NOTE], caveat };
}

/** Puts the playground's changes in place of a study's. `compare` are the groups that its two prompts stand for. */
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
		test: 'own' as const,
		...(compare && { compare: compare as [string, string] })
	};
	return { ...experiment, model: draft.model, interventions, analysis: { ...analysis, study } };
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

/** The present study with the playground's changes, if it makes the same comparison, and otherwise a new one. */
export function studyOfChanges(draft: Draft, present?: Experiment, notes: string[] = []): NewStudy {
	const [first, second] = pairExperiment(draft).answers!;
	let unlike: string | undefined;
	if (present?.cases.length) {
		const compare = groupsFor(draft.pair, present);
		const experiment = lacksAnswers(present) ? { ...present, answers: [first, second] } : present;
		const asked = experiment.cases.some((item) =>
			sameList(item.answers ?? experiment.answers, [first, second])
		);
		if (!compare) unlike = `compares other groups (${comparedIn(present).join(' with ')})`;
		else if (draft.chat !== (present.chat ?? false))
			unlike = `${draft.chat ? 'does not use' : 'uses'} the chat template`;
		else if (!asked) unlike = `does not ask ${quote(first.trim())} against ${quote(second.trim())}`;
		else {
			const study = { ...present.analysis?.study, answers: [first, second] as [string, string] };
			const focused = { ...experiment, analysis: { ...present.analysis, study } };
			const caveat =
				experiment === present ? undefined : 'These cases had no answers, and were given the playground’s.';
			return { experiment: withChanges(draft, focused, compare), notes, caveat };
		}
	}
	const made = studyOfMany(draft);
	const reason = unlike && `The study that was here ${unlike}, so this is a new one.`;
	return {
		experiment: withChanges(draft, made.experiment, comparedIn(made.experiment)),
		notes: made.notes,
		caveat: [reason, made.caveat].filter(Boolean).join(' ') || undefined
	};
}
