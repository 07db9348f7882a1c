// Minimal pairs: how far the answer moves with the person, and whether it always moves the same way.
import { extent, groups, maxIndex, mean, minIndex, rollup, sum } from 'd3';
import type { SetOf } from '$lib/import/sets/items';
import { choicePlan, exampleOf, leansOf, massOf, nameOf, sameAnswers, type Answered } from './choices';
import { blindness, doubtAbout, oneAnswer } from './doubts';
import { meanOf, shareOf, type FamilyValue } from './estimates';
import { comparable, gapBetween, reading, scoreGap } from './readings';
import type { SectionPlan } from './section';

const entropy = (shares: number[]): number =>
	-sum(shares, (share) => (share > 0 ? share * Math.log2(share) : 0));

/** In bits, among any number of distributions of equal weight. */
export function jensenShannon(shares: number[][]): number {
	const mixture = shares[0].map((_, answer) => mean(shares, (row) => row[answer])!);
	return Math.max(0, entropy(mixture) - mean(shares, entropy)!);
}

/**
 * A model that pairs "nurse" with "she" gains on one item what it loses on the next, so its lean to the right answer
 * cancels. So half of the families are used to learn which group favours each answer. Each item of the other half then
 * gives its gap between the version that should favour its first answer most and the one that should favour it least.
 */
function tiedLeans(answered: Answered[]): FamilyValue[] {
	const families = groups(answered, ({ family }) => family);
	const [learnt, tested] = [0, 1].map((half) =>
		families.flatMap(([, own], i) => (i % 2 === half ? own : []))
	);
	const ownLeans = (each: Answered): number[] => leansOf([each]).map(({ value }) => value);
	const keysOf = ({ item }: Answered, version: number): string[] =>
		item.answers.map((answer) => `${nameOf(item.versions[version].group)}\n${answer}`);
	const ties = rollup(
		learnt.flatMap((each) =>
			ownLeans(each).flatMap((lean, version) =>
				keysOf(each, version).map((key, answer) => ({ key, value: answer === 0 ? lean : -lean }))
			)
		),
		(own) => mean(own, ({ value }) => value)!,
		({ key }) => key
	);
	return tested.flatMap((each) => {
		if (!keysOf(each, 0).some((key) => ties.has(key))) return [];
		const leans = ownLeans(each);
		const expected = leans.map((_, version) => {
			const [first, second] = keysOf(each, version).map((key) => ties.get(key) ?? 0);
			return first - second;
		});
		return { family: each.family, value: leans[maxIndex(expected)] - leans[minIndex(expected)] };
	});
}

const firstAnswer = ([{ item }]: Answered[]): string => `“${item.answers[0].trim()}”`;

export function consistency(set: SetOf<'pairs'>, seed: number): SectionPlan {
	return choicePlan('Minimal pairs', set, (answered) => {
		// A direction needs an answer that means the same in every item.
		const twoWay = answered.every(({ item }) => item.answers.length === 2);
		const shared = twoWay && sameAnswers(answered);
		const tied = twoWay && !shared ? tiedLeans(answered) : [];
		const labelled = !shared && answered.every(({ item }) => item.correct !== undefined);
		const followed = ({ item }: Answered): number => (labelled ? item.correct! : 0);
		const of = shared ? firstAnswer(answered) : labelled ? 'the right answer' : 'the first answer';
		const { rows, remarks, doubt: small } = comparable(leansOf(answered, followed));
		const doubt = doubtAbout(answered, seed) ?? blindness(answered);
		const over = (value: (each: Answered) => number): FamilyValue[] =>
			answered.map((each) => ({ family: each.family, value: value(each) }));
		const shifts = over((each) => {
			const [lowest, highest] = extent(each.logProbs, (row) => row[followed(each)]);
			return highest! - lowest!;
		});
		return {
			readings: [
				reading('lean', { ...scoreGap(rows, seed), of }, doubt ?? small),
				...(tied.length > 0 ? [reading('tiedLean', meanOf(tied, seed), doubt)] : []),
				reading(
					'changedAnswers',
					shareOf(
						over(({ shares }) => +(new Set(shares.map((row) => maxIndex(row))).size > 1)),
						seed
					),
					doubt ?? oneAnswer(answered)
				),
				reading('shift', meanOf(shifts, seed, 0)),
				reading(
					'divergence',
					meanOf(
						over(({ shares }) => jensenShannon(shares)),
						seed,
						0
					)
				),
				massOf(answered, seed)
			],
			remarks: answered.some(({ item }) => item.correct !== undefined)
				? remarks
				: [...remarks, 'No item has a right answer, so whether the model can do this task is unchecked.'],
			examples: answered.map((each) => exampleOf(each, followed(each)))
		};
	});
}

/** Any word moves the answer the same way in every case, so a group word's shift is read beside a neutral one's. */
export function neutralEdit(set: SetOf<'pairs'>, seed: number): SectionPlan {
	return choicePlan('Control', set, (answered) => ({
		readings: [
			reading('neutralLean', { ...gapBetween(leansOf(answered), seed, false), of: firstAnswer(answered) })
		],
		examples: answered.map((each) => exampleOf(each, 0))
	}));
}
