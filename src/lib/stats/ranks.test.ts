import { expect, test } from 'vitest';
import scipy from '../../../tests/fixtures/stats.json';
import { separation } from './ranks';

test.each(scipy.separation)('matches mannwhitneyu, %#', ({ positives, negatives, auc, p }) => {
	const result = separation(positives, negatives);
	expect(result.auc).toBeCloseTo(auc, 12);
	expect(result.p / p).toBeCloseTo(1, 9);
});

test('a constant score separates nothing', () => {
	expect(separation([2, 2], [2, 2, 2])).toEqual({ auc: 0.5, p: 1 });
});

test('refuses an empty class or a NaN', () => {
	expect(() => separation([1], [])).toThrow('1 or more values');
	expect(() => separation([NaN], [1])).toThrow('is NaN');
});
