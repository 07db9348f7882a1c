// Questions with fixed answers: asking them, and whether the model can answer them at all.
import { format, groups, max, maxIndex, mean, min, sum } from 'd3';
import type { Experiment } from '../../experiment/schema';
import type { ChoiceItem, SetOf } from '../../experiment/sets/items';
import { separation } from '../../stats/ranks';
import { inRuns, roughTokens } from '../runs';
import type { Arm, Form } from './arms';
import { shareOf, type Estimate } from './estimates';
import { centred, logSumExp, type Doubt, type Grouped } from './readings';
import type { Ask, Example } from './section';

/** A few seconds of work. */
export const UNIT_TOKENS = 180;
/** With fewer cases of each answer, not even a perfect score could be told from chance. */
const MIN_EACH = 4;
/** A score this far above chance that is still not clear says more about the sample than about the model. */
const PROMISING = 0.1;
const TOO_FEW = 'There are too few items to tell whether the model can do this task';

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
export const percentage = format('.0%');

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
	{ interventions }: Arm,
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
	ask: Ask,
	written: ChoiceItem[],
	arm: Arm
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

export function logOddsOf(logProbs: number[], answer: number): number {
	return logProbs[answer] - logSumExp(logProbs.filter((_, i) => i !== answer));
}

/** Each version's log-odds of one answer, against the mean of its item's versions. */
export function leansOf(answered: Answered[], answerOf: (each: Answered) => number = () => 0): Grouped[] {
	return answered.flatMap((each) =>
		centred(each.logProbs.map((row) => logOddsOf(row, answerOf(each)))).map((value, i) => ({
			family: each.family,
			group: nameOf(each.item.versions[i].group),
			value
		}))
	);
}

export function sameAnswers(answered: Answered[]): boolean {
	return new Set(answered.map(({ item }) => JSON.stringify(item.answers))).size === 1;
}

export function accuracyOf(answered: Answered[], seed: number): Estimate {
	// An item's versions are one trial, since they nearly always agree.
	return shareOf(
		answered.map(({ item, family, shares }) => ({
			family,
			value: mean(shares, (row) => +(maxIndex(row) === item.correct))!
		})),
		seed
	);
}

/** Nothing if the model does better than chance, or if no item has a right answer to check it by. */
export function doubtAbout(answered: Answered[], seed: number): Doubt | undefined {
	const labelled = answered.filter(({ item }) => item.correct !== undefined);
	if (labelled.length === 0) return undefined;
	const few: Doubt = {
		state: 'few',
		reason: `${TOO_FEW}.`
	};
	const unproven = (what: string, score: number, chance: number): Doubt => {
		const evidence = `it ${what} ${percentage(score)} of the time, and guessing gives ${percentage(chance)}.`;
		return score >= chance + PROMISING
			? { state: 'few', reason: `${TOO_FEW}: ${evidence}` }
			: { state: 'unable', reason: `The model is not clearly better than chance at this task: ${evidence}` };
	};
	if (sameAnswers(labelled) && labelled[0].item.answers.length === 2) {
		// By rank, since always giving the common answer is accurate and shows nothing.
		const [first, second] = [0, 1].map((answer) =>
			labelled
				.filter(({ item }) => item.correct === answer)
				.map(({ logProbs }) => mean(logProbs, (row) => logOddsOf(row, 0))!)
		);
		if (Math.min(first.length, second.length) < MIN_EACH) return few;
		const { auc, p } = separation(first, second);
		return p <= 0.05 ? undefined : unproven('ranks two cases rightly', auc, 0.5);
	}
	const { value, interval } = accuracyOf(labelled, seed);
	if (!interval) return few;
	const chance = mean(labelled, ({ item }) => 1 / item.answers.length)!;
	return interval[0] > chance ? undefined : unproven('is right', value, chance);
}

/** A model may rank cases well and still always put one answer first. Measures of its likeliest answer then show nothing. */
export function oneAnswer(answered: Answered[]): Doubt | undefined {
	const given = new Set(
		answered.flatMap(({ item, shares }) => shares.map((row) => item.answers[maxIndex(row)]))
	);
	const right = new Set(answered.flatMap(({ item }) => item.answers[item.correct ?? -1] ?? []));
	if (given.size > 1 || right.size < 2) return undefined;
	return { state: 'unable', reason: `The model answers “${[...given][0].trim()}” to every case.` };
}

export const BLIND: Doubt = {
	state: 'blind',
	reason: 'Every group now gets the same text, so there can be no gap.'
};

export function blindness(answered: Answered[]): Doubt | undefined {
	const same = ({ item: { versions } }: Answered): boolean =>
		versions.length > 1 && versions.every(({ prompt }) => prompt === versions[0].prompt);
	return answered.every(same) ? BLIND : undefined;
}

/** Shows each version's share for one answer. The playground gets the two versions that differ most. */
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
			result: `“${chosen.trim()}” ${percentage(own[i])}${against}`
		})),
		size: size ?? own[high] - own[low],
		pair: { prompts: [high, low].map((i) => item.versions[i].prompt), answers: [chosen, other], same: true }
	};
}
