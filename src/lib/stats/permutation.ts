import { fsum } from 'd3';
import { requireFinite } from './finite';
import { seededRandom } from './random';

/** Up to this many ways to divide the values are all tried; beyond it, this many are drawn. */
export const PERMUTATIONS = 19_999;

export interface PermutationTest {
	/** One-sided: that the first sample's mean is the higher. */
	p: number;
	/** Twice the smaller tail, as in SciPy. */
	twoSided: number;
	permutations: number;
	exact: boolean;
}

/** Compares the means of two independent samples. The observed division counts as one of those tried. */
export function permutationTest(first: number[], second: number[], seed: number): PermutationTest {
	for (const sample of [first, second]) requireFinite(sample, 1, 'Each sample of a permutation test');
	const all = Float64Array.from([...first, ...second]);
	// The difference of the means rises with the first sample's sum, so the sum serves as the statistic.
	const observed = fsum(first);
	// The same values in another order must tie.
	const slack = 1e-13 * fsum(all, Math.abs);
	const exact = choose(all.length, first.length) <= PERMUTATIONS;
	const sums = exact ? everySum(all, first.length) : [observed, ...drawnSums(all, first.length, seed)];
	const p = sums.filter((sum) => sum >= observed - slack).length / sums.length;
	const lower = sums.filter((sum) => sum <= observed + slack).length / sums.length;
	return { p, twoSided: Math.min(1, 2 * Math.min(p, lower)), permutations: sums.length, exact };
}

function choose(n: number, k: number): number {
	let ways = 1;
	for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
	return ways;
}

function everySum(all: Float64Array, size: number): number[] {
	const sums: number[] = [];
	const extend = (from: number, left: number, sum: number): void => {
		if (left === 0) sums.push(sum);
		else for (let i = from; i <= all.length - left; i++) extend(i + 1, left - 1, sum + all[i]);
	};
	extend(0, size, 0);
	return sums;
}

function drawnSums(all: Float64Array, size: number, seed: number): number[] {
	const random = seededRandom(seed);
	const pool = all.slice();
	return Array.from({ length: PERMUTATIONS }, () => {
		let sum = 0;
		for (let i = 0; i < size; i++) {
			const pick = i + Math.floor(random() * (pool.length - i));
			const value = pool[pick];
			pool[pick] = pool[i];
			sum += pool[i] = value;
		}
		return sum;
	});
}
