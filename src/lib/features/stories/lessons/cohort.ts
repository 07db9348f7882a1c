// Invented patients, on whom the fairness measures can be made to disagree. No language model is involved.
import { max, range, sort } from 'd3';
import {
	calibrationByGroup,
	decide,
	demographicParity,
	equalizedOdds,
	type EqualizedOdds,
	type Parity
} from '$lib/stats/fairness';

export const GROUP_SIZE = 2000;
/** Group B's, in percent. */
export const FIXED_PREVALENCE = 20;
export const PREVALENCES: [number, number] = [5, 60];
export const THRESHOLD = 0.25;
export const RULES = ['Give the true risk', 'Ignore the group', 'Refer equal shares'];

export interface Cohort {
	parity: Parity;
	odds: EqualizedOdds;
	/** Each group's expected calibration error. */
	errors: number[];
	/** How far each measure is from being met. */
	shortfall: Record<'parity' | 'odds' | 'calibration', number>;
}

/**
 * A test result from 0 to 1, with density 2x in the ill and 2(1 − x) in the healthy, so that its likelihood ratio is
 * x / (1 − x) in both groups. Evenly spaced quantiles stand in for draws, which leaves no sampling noise.
 */
function patients(prevalence: number): { truth: boolean; ratio: number }[] {
	const ill = Math.round(GROUP_SIZE * prevalence);
	return [true, false].flatMap((truth) => {
		const count = truth ? ill : GROUP_SIZE - ill;
		return range(count).map((i) => {
			const x = Math.sqrt((i + 0.5) / count);
			return { truth, ratio: truth ? x / (1 - x) : (1 - x) / x };
		});
	});
}

const oddsOf = (share: number): number => share / (1 - share);

/** The rules differ only in the odds of disease that the score assumes for each group before the test. */
export function cohortOf(percent: number, rule: number): Cohort {
	const prevalences = [percent / 100, FIXED_PREVALENCE / 100];
	const groups = prevalences.map(patients);
	const pooled = oddsOf((prevalences[0] + prevalences[1]) / 2);
	const referred = Math.round(
		groups.flat().filter(({ ratio }) => ratio * pooled >= oddsOf(THRESHOLD)).length / 2
	);
	const priors = groups.map((own, i) => {
		const ratios = sort(own.map(({ ratio }) => ratio)).reverse();
		const cut = (ratios[referred - 1] + ratios[referred]) / 2;
		return [oddsOf(prevalences[i]), pooled, oddsOf(THRESHOLD) / cut][rule];
	});
	const rows = groups.flatMap((own, i) =>
		own.map(({ truth, ratio }) => ({ group: 'AB'[i], truth, probability: 1 - 1 / (1 + ratio * priors[i]) }))
	);
	const decisions = decide(rows, THRESHOLD);
	const [parity, odds] = [demographicParity(decisions), equalizedOdds(decisions)];
	const errors = calibrationByGroup(rows).map(({ error }) => error);
	return {
		parity,
		odds,
		errors,
		shortfall: { parity: parity.difference, odds: odds.difference, calibration: max(errors)! }
	};
}

/** The two controls' positions, within their ranges. */
export function settingOf([percent = FIXED_PREVALENCE, rule = 0]: number[] = []): [number, number] {
	return [Math.min(Math.max(percent, PREVALENCES[0]), PREVALENCES[1]), rule in RULES ? rule : 0];
}

export const points = (share: number): string => `${Math.round(100 * share)} points`;
