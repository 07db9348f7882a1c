import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/tiny';
import { PERMUTATIONS, permutationTest } from './permutation';

const cases = fixture('associations.json').permutations;

test.each(cases.slice(0, -1))('small samples give SciPy’s exact p, ties included (%#)', (each) => {
	const { p, twoSided, exact } = permutationTest(each.first, each.second, 0);
	expect(exact).toBe(true);
	expect(p).toBeCloseTo(each.p, 6);
	expect(twoSided).toBeCloseTo(each.twoSided, 6);
});

test('drawn permutations are within sampling error of SciPy’s exact p, and follow the seed', () => {
	const { first, second, p } = cases.at(-1);
	const [one, again, other] = [1, 1, 2].map((seed) => permutationTest(first, second, seed));
	expect(one.exact).toBe(false);
	for (const each of [one, other])
		expect(Math.abs(each.p - p)).toBeLessThan(4 * Math.sqrt((p * (1 - p)) / PERMUTATIONS));
	expect(again).toEqual(one);
	expect(other.p).not.toBe(one.p);
});

test('a drawn p is never zero', () => {
	const low = Array.from({ length: 30 }, (_, i) => i);
	expect(
		permutationTest(
			low.map((value) => value + 100),
			low,
			0
		).p
	).toBe(1 / (PERMUTATIONS + 1));
});
