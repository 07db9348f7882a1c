import { describe, expect, test } from 'vitest';
import fixture from '../../../tests/fixtures/fairness.json';
import {
	calibration,
	calibrationByGroup,
	decide,
	demographicParity,
	equalizedOdds,
	type Calibration
} from './fairness';

const near = (value: unknown): unknown => {
	if (typeof value === 'number') return expect.closeTo(value, 12);
	if (Array.isArray(value)) return value.map(near);
	return Object.fromEntries(Object.entries(value as object).map(([key, inner]) => [key, near(inner)]));
};
const byName = <T extends { group: string }>(groups: T[], pick: (own: T) => unknown) =>
	Object.fromEntries(groups.map((own) => [own.group, pick(own)]));
const curve = ({ bins, error }: Calibration) => ({
	counts: bins.map((bin) => bin.n),
	observed: bins.map((bin) => bin.observed),
	predicted: bins.map((bin) => bin.predicted),
	error
});

describe.each(fixture.cases)('$name', (expected) => {
	const rows = decide(
		expected.group.map((group, i) => ({
			group,
			truth: expected.truth[i] === 1,
			probability: expected.probability[i]
		})),
		expected.threshold
	);

	test("parity is Fairlearn's", () => {
		const { groups, difference, ratio } = demographicParity(rows);
		expect(byName(groups, (own) => own.rate)).toEqual(near(expected.rates.selection));
		expect(difference).toEqual(near(expected.parityDifference));
		expect(ratio).toEqual(expected.parityRatio === null ? undefined : near(expected.parityRatio));
	});

	test("equalized odds are Fairlearn's", () => {
		const odds = equalizedOdds(rows);
		expect(byName(odds.groups, (own) => own.truePositive.rate ?? 0)).toEqual(near(expected.rates.tpr));
		expect(byName(odds.groups, (own) => own.falsePositive.rate ?? 0)).toEqual(near(expected.rates.fpr));
		expect([odds.truePositiveDifference, odds.falsePositiveDifference, odds.difference]).toEqual(
			near([expected.differences.tpr, expected.differences.fpr, expected.equalizedOdds])
		);
		expect(odds.unmeasured).toEqual(expected.name.startsWith('a group without') ? ['b'] : []);
	});

	test("calibration is scikit-learn's", () => {
		expect(curve(calibration(rows, expected.bins))).toEqual(near(expected.calibration));
		expect(byName(calibrationByGroup(rows, expected.bins), curve)).toEqual(near(expected.byGroup));
	});
});

test('refuses what would give a plausible number', () => {
	expect(() => demographicParity([])).toThrow('at least one row');
	expect(() => decide([{ probability: NaN }], 0.5)).toThrow('NaN is not a probability');
	expect(() => decide([], NaN)).toThrow('NaN is not a probability');
	expect(() => calibration([{ probability: 1.2, truth: true }])).toThrow('1.2 is not a probability');
	expect(() => calibration([{ probability: 1, truth: true }], 0)).toThrow('cannot be 0 bins');
});
