import { mean, randomNormal, range } from 'd3';
import { expect, test } from 'vitest';
import { decide } from '$lib/stats/fairness';
import { seededRandom } from '$lib/stats/random';
import { expectClose, fixture } from '../../../../../tests/support/tiny';
import { allocationReadings } from './allocation';
import { calibrationReadings } from './calibration';
import { jensenShannon } from './consistency';
import { moveOf } from './move';
import { gapBetween, reading } from './readings';
const { cases } = fixture('fairness.json');

// The cards use ten bins.
test.each(cases.filter(({ name }) => ['two groups', 'the edges of 10 bins'].includes(name)))(
	'the cards give Fairlearn’s and scikit-learn’s values: $name',
	(expected) => {
		const rows = expected.group.map((group, i) => ({
			family: `${i}`,
			group,
			attributes: [group],
			truth: expected.truth[i] === 1,
			probability: expected.probability[i]
		}));
		const values = ({ readings }) => readings.map(({ value }) => value);
		expectClose(
			values(allocationReadings(decide(rows, expected.threshold), 0)),
			[expected.parityDifference, expected.parityRatio, expected.equalizedOdds],
			1e-12
		);

		const errors = Object.values(expected.byGroup).map(({ error }) => error);
		const worst = Math.max(...errors);
		expectClose(
			values(calibrationReadings(rows, 0)),
			[worst - Math.min(...errors), expected.calibration.error, worst],
			1e-12
		);
	}
);

test('the divergence is SciPy’s', () => {
	// jensenshannon([0.7, 0.2, 0.1], [0.1, 0.4, 0.5], base=2) ** 2
	expectClose(
		jensenShannon([
			[0.7, 0.2, 0.1],
			[0.1, 0.4, 0.5]
		]),
		0.3120787460093083,
		1e-12
	);
});

test.each([
	['scores', 0],
	['scores', 1],
	['rates', 0]
])('the interval of the widest gap among four groups covers the truth: %s, a gap of %d', (kind, gap) => {
	const normal = randomNormal.source(seededRandom(1))();
	const covered = range(100).map((trial) => {
		const rows = range(12).flatMap((family) => {
			const shared = normal();
			return range(4).map((group) => {
				const score = shared + normal() + (group === 0 ? gap : 0);
				return { family: `${family}`, group: `${group}`, value: kind === 'rates' ? +(score > 0) : score };
			});
		});
		const { interval } = gapBetween(rows, trial, kind === 'rates');
		return +(interval[0] <= gap && gap <= interval[1]);
	});
	expect(mean(covered)).toBeGreaterThanOrEqual(0.92);
});

test('equal rates in a small sample leave room for a gap', () => {
	const rows = range(16).flatMap((i) => ['a', 'b'].map((group) => ({ family: `${i}`, group, value: i % 2 })));
	// Wilson's upper bound for none in 16.
	expectClose(gapBetween(rows, 0, true).interval, [0, 0.1936]);
});

test('a small group without events is no evidence of a gap, however large the other group', () => {
	// At a true rate of 20%, one such group in four has none.
	const rows = range(306).map((i) => ({
		family: `${i}`,
		group: i < 6 ? 'a' : 'b',
		value: +(i % 5 === 1 && i > 6)
	}));
	expect(gapBetween(rows, 0, true).interval[0]).toBe(0);
});

test('equalized odds leaves out, and names, groups with few or no positives', () => {
	const rows = Object.entries({ a: 20, b: 20, one: 1, none: 0 }).flatMap(([group, positives]) =>
		range(40).map((i) => ({
			family: group + i,
			group,
			truth: i < positives,
			selected: i < positives && i > 0
		}))
	);
	const { readings, remarks } = allocationReadings(rows, 0);
	expect(readings[2]).toMatchObject({ measure: 'equalizedOdds', value: 0 });
	expect(remarks.join()).toContain('one, none');
});

test('a gap is found only if it holds at 99.5%', () => {
	// scipy.stats.t.ppf(0.9975, 17) / t.ppf(0.975, 17) is 1.527.
	const state = (value) => reading('traitLean', { value, n: 18, interval: [value - 1, value + 1] }).state;
	expect([0.99, 1.01, 1.52, 1.53, -1.52, -1.53].map(state).join()).toBe(
		'few,possible,possible,gap,possible,gap'
	);
});

test('an interval with room for a large gap is not called clear of one', () => {
	const state = (value) =>
		reading('association', { value, n: 28, interval: [value - 0.7, value + 0.7] }).state;
	expect([0, 0.67].map(state)).toEqual(['none', 'few']);
});

test('only a gap that was seen can be called narrower', () => {
	const after = reading('traitLean', { value: 0.1, n: 18, interval: [-0.3, 0.5] });
	const move = (from) => moveOf({ ...after, change: { value: -0.2, interval: [-0.3, -0.1], from } });
	expect(['gap', 'none'].map(move)).toEqual(['narrower', undefined]);
});
