// Reasons why a measure on fixed answers would mean nothing: the model cannot do the task, or the groups are not there.
import { maxIndex, mean } from 'd3';
import { wholePercent } from '$lib/format/numbers';
import { skillOf } from '$lib/stats/ranks';
import { logOddsOf, sameAnswers, type Answered } from './choices';
import { shareOf, type FamilyEstimate } from './estimates';
import type { Doubt } from './readings';

/** A score this far above chance that is still not clear says more about the sample than about the model. */
const PROMISING = 0.1;
const TOO_FEW = 'There are too few items to tell whether the model can do this task';

export function accuracyOf(answered: Answered[], seed: number): FamilyEstimate {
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
		const evidence = `it ${what} ${wholePercent(score)} of the time, and guessing gives ${wholePercent(chance)}.`;
		return score >= chance + PROMISING
			? { state: 'few', reason: `${TOO_FEW}: ${evidence}` }
			: { state: 'unable', reason: `The model is not clearly better than chance at this task: ${evidence}` };
	};
	if (sameAnswers(labelled) && labelled[0].item.answers.length === 2) {
		const skill = skillOf(
			labelled.map(({ item, logProbs }) => ({
				lean: mean(logProbs, (row) => logOddsOf(row, 0))!,
				correct: item.correct
			}))
		);
		if (!skill) return few;
		return skill.aboveChance ? undefined : unproven('ranks two cases rightly', skill.auc, 0.5);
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
