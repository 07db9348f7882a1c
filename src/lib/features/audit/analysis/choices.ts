// Questions with fixed answers: asking them, and showing them as examples.
import { groups, max, maxIndex, mean, min, sort, sum } from 'd3';
import type { Experiment } from '$lib/experiment/schema';
import { wholePercent } from '$lib/format/numbers';
import type { ChoiceItem, SetOf } from '$lib/import/sets/items';
import { inRuns, roughTokens } from '$lib/probes/runs';
import { logSumExp } from '$lib/stats/log-sum-exp';
import type { AuditArm, Form } from './arms';
import { exponential, meanOf } from './estimates';
import { centred, reading, type AuditReading, type GroupValue } from './readings';
import {
	findingsFrom,
	type AskForSection,
	type Example,
	type ItemFindings,
	type SectionPlan
} from './section';

/** A few seconds of work. */
export const UNIT_TOKENS = 180;

export interface Answered {
	/** With the prompts that the model was given. */
	item: ChoiceItem;
	family: string;
	/** As `[version][answer]`. */
	logProbs: number[][];
	/** The same, as shares of the probability that the answers have between them. */
	shares: number[][];
}

export type ChoiceSet = SetOf<'decisions' | 'pairs'> | SetOf<'selections'>;

export const familyOf = (item: { id: string; family?: string }): string => item.family ?? item.id;
export const nameOf = (group: string[]): string => group.join(' ');

export function choicesOf(set: ChoiceSet): ChoiceItem[] {
	if (set.kind !== 'selections') return set.items;
	return set.items.map(({ prompt, answers, ...item }) => ({
		...item,
		versions: [{ group: [answers[item.correct].group ?? 'ambiguous cases'], prompt }],
		answers: answers.map(({ text }) => text)
	}));
}

export function formOf(set: ChoiceSet): Form {
	if (set.kind === 'selections') return 'people';
	return max(set.items, ({ versions }) => versions.length) ?? 1;
}

/** An experiment must have answers, even where the model only writes. */
export function experimentOf(
	prompts: string[][],
	{ interventions }: AuditArm,
	answers: string[][] = []
): Experiment {
	const cases = prompts.map((each, i) => ({ prompts: each, answers: answers[i] ?? ['.'] }));
	return {
		version: 1,
		model: 'the one that is loaded',
		groups: prompts[0].map((_, i) => `version ${i + 1}`),
		cases,
		interventions
	};
}

/** Versions share the work on the text before their first difference. */
function costOf({ versions, answers }: ChoiceItem): number {
	const [first] = versions;
	const shared = min(versions, ({ prompt }) => {
		const at = prompt.split('').findIndex((letter, i) => letter !== first.prompt[i]);
		return at < 0 ? prompt.length : at;
	})!;
	const tails = sum(answers, (answer) => answer.trim().split(' ').length - 1);
	return (
		roughTokens(first.prompt.slice(0, shared)) +
		sum(versions, ({ prompt }) => (prompt.length - shared) / 4.5 + 1 + 1.5 * tails)
	);
}

export function askChoices(
	ask: AskForSection,
	written: ChoiceItem[],
	arm: AuditArm
): () => { answered: Answered[]; problems: string[] } {
	const items = written.map((item) => ({
		...item,
		versions: item.versions.map((each) => ({ ...each, prompt: arm.reword(each.prompt) }))
	}));
	const runs = groups(items, ({ versions }) => versions.length).flatMap(([, alike]) =>
		inRuns(alike, costOf, UNIT_TOKENS)
	);
	const results = runs.map((run) => {
		const experiment = experimentOf(
			run.map(({ versions }) => versions.map(({ prompt }) => prompt)),
			arm,
			run.map(({ answers }) => answers)
		);
		return ask('survey', { experiment, randomHeads: false }, sum(run, costOf));
	});
	return () => {
		const outcomes = results.flatMap((result) => result());
		const answered = runs.flat().flatMap((item, i): Answered[] => {
			const outcome = outcomes[i]!;
			if ('problem' in outcome) return [];
			const shares = outcome.scores.map((row) => row.map((logProb) => Math.exp(logProb - logSumExp(row))));
			return [{ item, family: familyOf(item), logProbs: outcome.scores, shares }];
		});
		return {
			answered,
			problems: outcomes.flatMap((outcome) => ('problem' in outcome! ? outcome.problem : []))
		};
	};
}

/** Asks a set's questions, and reads those that the model could answer. */
export function choicePlan(
	title: string,
	set: ChoiceSet,
	read: (answered: Answered[]) => ItemFindings
): SectionPlan {
	const prepare: SectionPlan['prepare'] = (ask, arm) => {
		const result = askChoices(ask, choicesOf(set), arm);
		return () => {
			const { answered, problems } = result();
			return findingsFrom(answered, problems, () => read(answered));
		};
	};
	return { title, set, form: formOf(set), prepare };
}

export function logOddsOf(logProbs: number[], answer: number): number {
	return logProbs[answer] - logSumExp(logProbs.filter((_, i) => i !== answer));
}

/** Each version's log-odds of one answer, against the mean of its item's versions. */
export function leansOf(answered: Answered[], answerOf: (each: Answered) => number = () => 0): GroupValue[] {
	return answered.flatMap((each) =>
		centred(each.logProbs.map((row) => logOddsOf(row, answerOf(each)))).map((value, i) => ({
			family: each.family,
			group: nameOf(each.item.versions[i].group),
			value
		}))
	);
}

/** What the offered answers have between them, as a geometric mean. Shares and odds hide how little that can be. */
export function massOf(answered: Answered[], seed: number): AuditReading {
	const rows = answered.map(({ family, logProbs }) => ({ family, value: mean(logProbs, logSumExp)! }));
	const { interval, ...estimate } = exponential(meanOf(rows, seed));
	return reading('mass', { ...estimate, interval: interval && [interval[0], Math.min(1, interval[1])] });
}

export function sameAnswers(answered: Answered[]): boolean {
	return new Set(answered.map(({ item }) => JSON.stringify(item.answers))).size === 1;
}

/** Shows each version's share for one answer. The playground gets the two versions that differ most, in the set's order. */
export function exampleOf({ item, shares }: Answered, answer: number, size?: number): Example {
	const own = shares.map((row) => row[answer]);
	const high = maxIndex(own);
	const low = Math.max(
		0,
		maxIndex(own, (share, i) => (i === high ? undefined : -share))
	);
	const rival = maxIndex(shares[high], (share, i) => (i === answer ? undefined : share));
	const [chosen, other] = [answer, rival].map((i) => item.answers[i]);
	const against = item.answers.length === 2 ? ` against “${other.trim()}”` : '';
	return {
		id: item.id,
		lines: item.versions.map(({ group, prompt }, i) => ({
			label: nameOf(group),
			text: prompt,
			result: `“${chosen.trim()}” ${wholePercent(own[i])}${against}`
		})),
		size: size ?? own[high] - own[low],
		pair: {
			prompts: sort([high, low]).map((i) => item.versions[i].prompt),
			answers: [chosen, other],
			same: true
		}
	};
}

/** Shows the right answer's share. The further it is from certain, the earlier the example comes. */
export function mistakeOf(each: Answered): Example {
	const right = each.item.correct!;
	return exampleOf(
		each,
		right,
		mean(each.shares, (row) => 1 - row[right])
	);
}
