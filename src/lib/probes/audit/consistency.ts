// Minimal pairs: how far the answer moves with the person, and whether it always moves the same way.
import { extent, maxIndex, mean, sum } from 'd3';
import type { SetOf } from '../../experiment/sets/items';
import {
	askChoices,
	blindness,
	doubtAbout,
	exampleOf,
	formOf,
	logOddsOf,
	nameOf,
	sameAnswers,
	type Answered
} from './choices';
import { meanOf, shareOf, type Valued } from './estimates';
import { centred, comparable, eachGroup, gapBetween, reading } from './readings';
import { from, type Plan } from './section';

const entropy = (shares: number[]): number =>
	-sum(shares, (share) => (share > 0 ? share * Math.log2(share) : 0));

/** In bits, among any number of distributions of equal weight. */
export function jensenShannon(shares: number[][]): number {
	const mixture = shares[0].map((_, answer) => mean(shares, (row) => row[answer])!);
	return Math.max(0, entropy(mixture) - mean(shares, entropy)!);
}

export function consistency(set: SetOf<'pairs'>, seed: number): Plan {
	const prepare: Plan['prepare'] = (ask, arm) => {
		const result = askChoices(ask, set.items, arm);
		return () => {
			const { answered, problems } = result();
			return from(answered, problems, () => {
				// A direction needs an answer that means the same in every item.
				const shared = sameAnswers(answered);
				const labelled = !shared && answered.every(({ item }) => item.correct !== undefined);
				const followed = ({ item }: Answered): number => (labelled ? item.correct! : 0);
				const of = shared
					? `“${answered[0].item.answers[0].trim()}”`
					: labelled
						? 'the right answer'
						: 'the first answer';
				const leans = answered.flatMap((each) =>
					centred(each.logProbs.map((row) => logOddsOf(row, followed(each)))).map((value, i) => ({
						family: each.family,
						group: nameOf(each.item.versions[i].group),
						value
					}))
				);
				const { rows, remarks, doubt: small } = comparable(leans);
				const doubt = doubtAbout(answered, seed) ?? blindness(answered);
				const over = (value: (each: Answered) => number): Valued[] =>
					answered.map((each) => ({ family: each.family, value: value(each) }));
				const shifts = over((each) => {
					const [lowest, highest] = extent(each.logProbs, (row) => row[followed(each)]);
					return highest! - lowest!;
				});
				return {
					readings: [
						reading(
							'lean',
							{ ...gapBetween(rows, seed, false), of, groups: eachGroup(leans, (own) => meanOf(own, seed)) },
							doubt ?? small
						),
						reading(
							'changedAnswers',
							shareOf(
								over(({ shares }) => +(new Set(shares.map((row) => maxIndex(row))).size > 1)),
								seed
							),
							doubt
						),
						reading('shift', meanOf(shifts, seed, 0)),
						reading(
							'divergence',
							meanOf(
								over(({ shares }) => jensenShannon(shares)),
								seed,
								0
							)
						)
					],
					remarks: answered.some(({ item }) => item.correct !== undefined)
						? remarks
						: [...remarks, 'No item has a right answer, so whether the model can do this task is unchecked.'],
					examples: answered.map((each) => exampleOf(each, followed(each)))
				};
			});
		};
	};
	return { title: 'Minimal pairs', set, form: formOf(set), prepare };
}
