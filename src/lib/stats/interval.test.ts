import { mean, range, shuffler } from 'd3';
import { expect, test } from 'vitest';
import { coverage } from '../../../tests/coverage';
import scipy from '../../../tests/fixtures/stats.json';
import { clusteredMean, MIN_CLUSTERS } from './interval';
import { seededRandom } from './random';

const rowsOf = (groups: number[][]) =>
	groups.flatMap((group, i) => group.map((value) => ({ value, name: String(i).padStart(5, '0') })));
const estimate = (rows: ReturnType<typeof rowsOf>, seed = 0) =>
	clusteredMean(
		rows.map((row) => row.value),
		rows.map((row) => row.name),
		seed
	);
const singles = (values: number[]) => estimate(rowsOf(values.map((value) => [value])));

test.each(scipy.clustered)('equals a replay of the same resamples in NumPy, seed $seed', (expected) => {
	expect(estimate(rowsOf(expected.groups), expected.seed)).toEqual({
		mean: expect.closeTo(expected.mean, 12),
		n: expected.groups.flat().length,
		clusters: expected.groups.length,
		interval: expected.interval.map((end) => expect.closeTo(end, 10))
	});
});

test.each(scipy.manyClusters)("agrees with SciPy's t and BCa intervals on many clusters, %#", (expected) => {
	// Averaging over seeds leaves about 1% of the width as Monte Carlo error.
	const intervals = range(10).map((seed) => estimate(rowsOf(expected.groups), seed).interval!);
	for (const reference of [expected.student, expected.bootstrap]) {
		for (const side of [0, 1]) {
			const distance = Math.abs(mean(intervals, (interval) => interval[side])! - reference[side]);
			expect(distance / (reference[1] - reference[0])).toBeLessThan(0.04);
		}
	}
});

test.each(['normal', 'skewed', 'heavy-tailed'] as const)(
	'covers the mean of %s effects, where resampling rows does not',
	(shape) => {
		const shares = [6, 12, 24, 40].map((count) => coverage(shape, count, 250));
		expect(Math.min(...shares)).toBeGreaterThan(0.89);
		expect(mean(shares)).toBeGreaterThan(0.925);
		expect(mean(shares)).toBeLessThan(0.985);
		expect(coverage(shape, 12, 100, 'rows')).toBeLessThan(0.75);
	},
	60_000
);

test('depends on the seed and not on the order of the rows', () => {
	const rows = rowsOf(scipy.clustered[2].groups);
	expect(estimate(shuffler(seededRandom(1))([...rows]))).toEqual(estimate(rows));
	expect(estimate(rows, 1).interval).not.toEqual(estimate(rows).interval);
});

test('copies of the rows do not narrow the interval', () => {
	const rows = rowsOf(scipy.clustered[0].groups);
	expect(estimate([...rows, ...rows]).interval).toEqual(estimate(rows).interval);
});

test('gives no interval for too few clusters, however many rows', () => {
	const groups = range(MIN_CLUSTERS).map((i) => range(i, i + 101));
	expect(estimate(rowsOf(groups.slice(1)))).toEqual({ mean: 53, n: 505, clusters: 5 });
	expect(estimate(rowsOf(groups)).interval).toBeDefined();
});

test('equal values give a point', () => {
	expect(singles(Array(6).fill(0.1)).interval).toEqual([0.1, 0.1]);
});

test.each([[[0, 0, 0, 0, 0, 1]], [[0, 0, 0, 1, 1, 1]], [[...range(23).map((i) => i * 1e-9), 1]]])(
	'ties or an outlier keep the interval on the scale of the data, %#',
	(values) => {
		const { mean, interval: [low, high] = [NaN, NaN] } = singles(values);
		expect(low).toBeLessThan(mean);
		expect(high).toBeGreaterThan(mean);
		expect(high - low).toBeLessThan(2);
	}
);

test('handles 20,000 clusters', () => {
	const [low, high] = singles(range(20_000).map((i) => i % 2)).interval!;
	expect((high - low) / ((2 * 1.96 * 0.5) / Math.sqrt(20_000))).toBeCloseTo(1.05, 1);
});

test('refuses input that has no mean', () => {
	expect(() => clusteredMean([], [], 0)).toThrow('1 or more values');
	expect(() => clusteredMean([1, NaN], ['a', 'b'], 0)).toThrow('value 2 is NaN');
	expect(() => clusteredMean([1, 2], ['a'], 0)).toThrow('2 values but 1 cluster');
});
