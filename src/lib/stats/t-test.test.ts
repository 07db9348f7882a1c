import { expect, test } from 'vitest';
import scipy from '../../../tests/fixtures/stats.json';
import { tTest } from './t-test';

test.each(scipy.tTest)('matches ttest_1samp, %#', ({ values, mean, t, p, interval }) => {
	const result = tTest(values);
	expect(result.mean).toBeCloseTo(mean, 12);
	expect(result.t).toBeCloseTo(t, 10);
	expect(result.p / p).toBeCloseTo(1, 9);
	expect(result.interval).toEqual(interval.map((end) => expect.closeTo(end, 9)));
});

test('equal values give no NaN', () => {
	expect(tTest([0, 0, 0])).toEqual({ mean: 0, t: 0, p: 0.5, interval: [0, 0] });
	expect(tTest([2, 2, 2])).toEqual({ mean: 2, t: Infinity, p: expect.closeTo(0, 12), interval: [2, 2] });
	expect(tTest([-2, -2]).p).toBe(1);
});

test('refuses a single value', () => {
	expect(() => tTest([1])).toThrow('2 or more values');
});
