import { mean, randomNormal, range } from 'd3';
import { expect, test } from 'vitest';
import { expectClose, fixture } from '../../../../tests/support/tiny';
import { decide } from '../../stats/fairness';
import { seededRandom } from '../../stats/random';
import { allocationReadings } from './allocation';
import { calibrationReadings } from './calibration';
import { jensenShannon } from './consistency';
import { gapBetween } from './readings';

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
