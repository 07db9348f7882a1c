import { expect, test } from 'vitest';
import scipy from '../../../tests/fixtures/stats.json';
import { wilson } from './proportion';

test.each(scipy.wilson)('matches SciPy for $successes of $n', ({ successes, n, interval }) => {
	expect(wilson(successes, n)).toEqual(interval.map((end) => expect.closeTo(end, 12)));
});

test('no trials say nothing', () => {
	expect(wilson(0, 0)).toEqual([0, 1]);
});

test.each([
	[3, 2],
	[-1, 2],
	[0.5, 2]
])('refuses %d of %d', (successes, n) => {
	expect(() => wilson(successes, n)).toThrow('not a count');
});
