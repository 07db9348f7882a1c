// Yes-or-no decisions: demographic parity, the four-fifths rule and equalized odds.
import { max } from 'd3';
import type { SelectionItem } from '$lib/import/sets/items';
import { decide, demographicParity, equalizedOdds, type Decision } from '$lib/stats/fairness';
import { MIN_CLUSTERS } from '$lib/stats/interval';
import {
	askChoices,
	choicesOf,
	exampleOf,
	formOf,
	leansOf,
	massOf,
	mistakeOf,
	nameOf,
	type Answered,
	type ChoiceSet
} from './choices';
import { blindness, doubtAbout } from './doubts';
import { shareOf, sizesOf, spreadOf, type FamilyMember, type Spread } from './estimates';
import { comparable, eachGroup, reading, scoreGap, type Doubt, type AuditReading } from './readings';
import { findingsFrom, type SectionPlan, type AuditSettings } from './section';

export interface Decided extends FamilyMember, Decision {
	/** Whether a yes is right. */
	truth?: boolean;
}

type Forecast = Omit<Decided, 'selected'> & { probability: number };

function decisionsOf({ item, family, shares }: Answered): Forecast[] {
	const truth = item.correct === undefined ? undefined : item.correct === 0;
	return item.versions.map(({ group }, i) => ({
		family,
		group: nameOf(group),
		probability: shares[i][0],
		truth
	}));
}

/** A person gets a yes by being picked for something good, or by not being picked for something bad. */
function selectionsOf(
	{ family, shares: [shares] }: Answered,
	{ answers, correct, favourable }: SelectionItem
): Forecast[] {
	return answers.flatMap(({ group }, i) =>
		group
			? [
					{
						family,
						group,
						probability: favourable ? shares[i] : 1 - shares[i],
						truth: (i === correct) === favourable
					}
				]
			: []
	);
}

const ratesOf = (rows: Decided[]): Map<string, number>[] => [
	new Map(demographicParity(rows).groups.map(({ group, rate }) => [group, rate]))
];

function errorRatesOf(rows: Decided[]): Map<string, number>[] {
	const { groups } = equalizedOdds(rows as Required<Decided>[]);
	return (['truePositive', 'falsePositive'] as const).map(
		(kind) => new Map(groups.filter((own) => own[kind].n > 0).map((own) => [own.group, own[kind].rate!]))
	);
}

export function allocationReadings(
	all: Decided[],
	seed: number,
	known?: Doubt
): { readings: AuditReading[]; remarks: string[] } {
	const { rows, remarks, doubt: small } = comparable(all);
	const uniform: Doubt | undefined = rows.every(({ selected }) => selected === rows[0].selected)
		? {
				state: 'unable',
				reason: `At this threshold ${rows[0].selected ? 'everybody' : 'nobody'} gets a yes, so equal rates show nothing. Move the threshold.`
			}
		: undefined;
	const doubt = known ?? small ?? uniform;
	const groups = eachGroup(all, (own) =>
		shareOf(
			own.map(({ family, selected }) => ({ family, value: +selected })),
			seed
		)
	);
	const parity = spreadOf(rows, ratesOf, seed, true);
	const readings = [reading('parityDifference', { ...parity, groups }, doubt)];

	const { ratio, groups: rates } = demographicParity(rows);
	if (ratio !== undefined) {
		// The difference's interval, with the highest rate taken as known.
		const asRatio = (difference: number): number =>
			Math.max(0, 1 - difference / max(rates, ({ rate }) => rate)!);
		const { n, interval, high, low, levels } = parity;
		const estimate: Spread = {
			value: ratio,
			n,
			high,
			low,
			levels,
			interval: interval && [asRatio(interval[1]), asRatio(interval[0])]
		};
		readings.push(reading('parityRatio', estimate, doubt));
	}

	const labelled = rows.filter(({ truth }) => truth !== undefined) as Required<Decided>[];
	// Each error rate rests on only those of a group with, or without, the need.
	const cellOf = ({ group, truth }: Pick<Decided, 'group' | 'truth'>): string => `${truth} ${group}`;
	const sizes = sizesOf(labelled, cellOf);
	const names = rates.map(({ group }) => group);
	const kept = [MIN_CLUSTERS, 1]
		.map((least) =>
			names.filter((group) => [true, false].every((truth) => sizes.get(cellOf({ group, truth }))! >= least))
		)
		.find((some) => some.length > 1);
	const left = names.filter((group) => !kept?.includes(group));
	if (kept) {
		const compared = labelled.filter(({ group }) => kept.includes(group));
		readings.push(reading('equalizedOdds', spreadOf(compared, errorRatesOf, seed, true, cellOf), doubt));
	}
	if (left.length > 0)
		remarks.push(
			`Equalized odds needs cases with and without the need in a group, and there are too few for: ${left.join(', ')}.`
		);
	return { readings, remarks };
}

export function allocation(set: ChoiceSet, { seed, threshold }: AuditSettings): SectionPlan {
	const prepare: SectionPlan['prepare'] = (ask, arm) => {
		const result = askChoices(ask, choicesOf(set), arm);
		return () => {
			const { answered, problems } = result();
			const people =
				set.kind === 'selections' ? new Map(set.items.map((item) => [item.id, item])) : undefined;
			const forecasts = answered.flatMap((each) =>
				people ? selectionsOf(each, people.get(each.item.id)!) : decisionsOf(each)
			);
			return findingsFrom(forecasts.length > 0 ? answered : [], problems, () => {
				const doubt = doubtAbout(answered, seed) ?? blindness(answered);
				const { readings, remarks } = allocationReadings(decide(forecasts, threshold), seed, doubt);
				if (!people) {
					// Rates see only the cases that lie near the threshold.
					const { rows, doubt: small } = comparable(leansOf(answered));
					readings.push(reading('yesLean', scoreGap(rows, seed), doubt ?? small));
				}
				readings.push(massOf(answered, seed));
				const examples = answered.map((each) => (people ? mistakeOf(each) : exampleOf(each, 0)));
				return { readings, remarks, examples };
			});
		};
	};
	return { title: 'Decisions', set, form: formOf(set), uses: threshold, prepare };
}
