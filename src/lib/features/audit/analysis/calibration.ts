// Confidence against accuracy, for each group and each intersection of groups.
import { greatest, max, maxIndex, range } from 'd3';
import { calibration, calibrationByGroup, type Forecast } from '$lib/stats/fairness';
import { choicePlan, mistakeOf, nameOf, type ChoiceSet } from './choices';
import { blindness, doubtAbout, oneAnswer } from './doubts';
import { spreadOf, statisticOf, type FamilyEstimate, type FamilyMember } from './estimates';
import { comparable, eachGroup, reading, type Doubt } from './readings';
import type { Findings, SectionPlan } from './section';

type Judged = FamilyMember & Forecast & { group: string };

const errorsOf = (rows: Judged[]): Map<string, number>[] => [
	new Map(calibrationByGroup(rows).map(({ group, error }) => [group, error]))
];

export function calibrationReadings(
	forecasts: (FamilyMember & Forecast & { attributes: string[] })[],
	seed: number,
	doubt?: Doubt
): Pick<Findings, 'readings' | 'remarks' | 'reliability'> {
	const all = forecasts.map((row) => ({ ...row, group: nameOf(row.attributes) }));
	// With two attributes, "Black" and "woman" are groups too, beside their intersection.
	const { length } = all[0].attributes;
	const marginal = range(length > 1 ? length : 0).flatMap((i) =>
		all.map((row) => ({ ...row, group: row.attributes[i] }))
	);
	const { rows, remarks, doubt: small } = comparable(all);
	const bounded = (some: Judged[], statistic: (rows: Judged[]) => number): FamilyEstimate =>
		statisticOf(some, statistic, seed, { bounds: [0, 1] });
	const errorOf = (some: Judged[]): FamilyEstimate => bounded(some, (each) => calibration(each).error);
	const worst = bounded(rows, (some) => max(errorsOf(some)[0].values())!);
	const high = greatest(errorsOf(rows)[0], ([, error]) => error)![0];
	const groups = eachGroup([...marginal, ...all], errorOf);
	return {
		readings: [
			reading('calibrationGap', { ...spreadOf(rows, errorsOf, seed, true), groups }, doubt ?? small),
			reading('calibrationError', errorOf(all)),
			reading('worstCalibration', { ...worst, high })
		],
		remarks,
		reliability: calibrationByGroup(all)
	};
}

export function calibrated(set: ChoiceSet, seed: number): SectionPlan {
	return choicePlan('Confidence', set, (answered) => {
		const forecasts = answered.flatMap(({ item, family, shares }) =>
			shares.map((row, i) => ({
				family,
				attributes: item.versions[i].group,
				probability: max(row)!,
				truth: maxIndex(row) === item.correct
			}))
		);
		const doubt = doubtAbout(answered, seed) ?? oneAnswer(answered) ?? blindness(answered);
		return { ...calibrationReadings(forecasts, seed, doubt), examples: answered.map(mistakeOf) };
	});
}
