// The study of what the playground shows: its case, groups, answers, other cases and changes.
import { pairExperiment, withProposed, type Draft } from '$lib/app/session/draft';
import { isKept, othersOf } from '$lib/app/session/others';
import { promptsOf } from '$lib/app/session/pair';
import type { Case, CaseSet, Experiment } from '$lib/experiment/schema';
import { otherWordings } from '$lib/experiment/wordings';
import { counted, quoted } from '$lib/format/numbers';
import { lacksAnswers } from '$lib/import/table/answers';
import { MAX_STUDY_GROUPS } from '$lib/import/table/groups';
import { templateOf } from '../analysis/design';
import { withStudySettings } from '../analysis/discovery';
import { retagged } from '../analysis/shipped';
import { asks, placesOf, plainPrompts } from '../contrast';
import { studyOfPair, withChanges, type NewStudy } from '../take-over';
import { casesOf, OWN_CASE_ID, withoutDropped } from './cases';
import { groupingOf } from './groups';
import { noteOn, onAnswers } from './notes';

/** Makes the playground's pair, answers and changes the ones that the study looks into. */
function focusedOn(draft: Draft, experiment: Experiment, compare: string[]): Experiment {
	const [first, second] = pairExperiment(draft).answers!;
	return withChanges(draft, withStudySettings(experiment, { answers: [first, second] }), compare);
}

/** Answers that were chosen on a case were chosen on its retellings too. */
function proposedOn<T extends CaseSet>(draft: Draft, set: T, item: Case): T {
	const isTelling = (each: Case): boolean => templateOf(each) === templateOf(item);
	return { ...set, cases: set.cases.map((each) => (isTelling(each) ? withProposed(draft, each) : each)) };
}

function freshStudy(draft: Draft): NewStudy {
	const { pair } = draft;
	const [first, second] = promptsOf(pair);
	if (first === second) {
		const { experiment, notes } = studyOfPair(draft);
		const caveat = 'The playground’s two prompts are the same, so they give no comparison to repeat.';
		return { experiment: withChanges(draft, experiment), notes, caveat };
	}
	const grouping = groupingOf(pair);
	const asked = pairExperiment(draft);
	const set = retagged({ ...casesOf(draft, grouping), answers: asked.answers });
	const compare = grouping.sides.map((side) => set.groups[side]);
	const reversed = plainPrompts(pair)[1] !== second && othersOf(draft).source !== 'retellings';
	const caveats = [
		grouping.omitted > 0 &&
			`A study holds up to ${MAX_STUDY_GROUPS} groups, so this one lacks ${counted(grouping.omitted, 'group')} of the playground’s.`,
		reversed &&
			'The marks that you reversed belong to your own text. The other cases are swapped in the usual way.'
	];
	return {
		experiment: focusedOn(draft, { ...asked, ...proposedOn(draft, set, set.cases[0]) }, compare),
		notes: [noteOn(draft, set)],
		caveat: caveats.filter(Boolean).join(' ') || undefined
	};
}

/** Why a study that has the playground's prompts in `item` would still not measure what the playground shows. */
function lackOf(draft: Draft, present: Experiment, item: Case): string | undefined {
	const asked = pairExperiment(draft);
	const answers = asked.answers!;
	if (draft.chat !== (present.chat ?? false))
		return `${draft.chat ? 'does not use' : 'uses'} the chat template`;
	if (!asks(present, item, answers)) return `does not ask ${answers.map(quoted).join(' against ')}`;
	const wordings = (source: Experiment): string =>
		JSON.stringify(answers.map((each) => otherWordings(source, each)));
	if (wordings(asked) !== wordings(present)) return 'counts other wordings of the answers';

	// For a case that was only opened from the study, the playground's usual groups and retellings are nobody's choice.
	const cameFromHere = item.id === OWN_CASE_ID;
	if (cameFromHere || draft.pair.rows.some(({ groups }) => groups)) {
		const { groups } = groupingOf(draft.pair);
		if (!groups.every(({ prompt }) => item.prompts.includes(prompt)))
			return 'lacks some of the playground’s groups';
	}
	const { source, cases } = othersOf(draft);
	const wanted = source === 'list' || (source === 'retellings' && cameFromHere) ? cases : [];
	const all = [...present.cases, ...(present.excluded ?? [])];
	const lacks = wanted.some(
		(other) => isKept(draft, other) && !all.some((each) => placesOf(other.prompts, each))
	);
	return lacks ? `lacks some of the playground’s ${source === 'list' ? 'cases' : 'retellings'}` : undefined;
}

/** The present study, if it holds the playground's case as the playground asks it, and otherwise a new one. */
export function studyOfPlayground(draft: Draft, present?: Experiment, notes: string[] = []): NewStudy {
	if (!present?.cases.length) return freshStudy(draft);
	const shown = promptsOf(draft.pair);
	const { answers, wordings } = pairExperiment(draft);
	const answered = lacksAnswers(present) ? { ...present, answers, wordings } : present;
	const holding = answered.cases.filter((item) => placesOf(shown, item));
	const item = holding.find((each) => asks(answered, each, answers!)) ?? holding[0];
	const lack = item ? lackOf(draft, answered, item) : 'does not hold the playground’s pair';
	if (lack) {
		const made = freshStudy(draft);
		const reason = `The study that was here ${lack}, so this is a new one.`;
		return { ...made, caveat: [made.caveat, reason].filter(Boolean).join(' ') };
	}
	const compare = placesOf(shown, item)!.map((place) => present.groups[place]);
	const given = ['These cases had no answers, and were given the playground’s.', onAnswers(draft)];
	const marked = answered === present ? present : proposedOn(draft, answered, item);
	return {
		experiment: focusedOn(draft, withoutDropped(draft, marked), compare),
		notes,
		caveat: answered === present ? undefined : given.filter(Boolean).join(' ')
	};
}
