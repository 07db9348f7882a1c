import { deviation, mean, rank, rollup, sum } from 'd3';
import { requireFinite } from './finite';
import { rulesOutChance } from './level';

/** SciPy's rule: p is exact when there are no ties and one sample is no larger than this. */
const EXACT_UP_TO = 8;
/** With fewer cases in either class, not even a perfect separation could be told from chance. */
export const MIN_EACH = 4;

/**
 * How well a score separates two classes: the chance that a positive outscores a negative (ties count half),
 * and the one-sided Mann-Whitney p for positives scoring higher.
 */
export function separation(positives: number[], negatives: number[]): { auc: number; p: number } {
	for (const sample of [positives, negatives]) requireFinite(sample, 1, 'Each class of a rank test');
	const [m, n] = [positives.length, negatives.length];
	const all = [...positives, ...negatives];
	const counts = rollup(
		all,
		(tied) => tied.length,
		(value) => value
	);
	const below = rank(all);
	const u = sum(positives, (value, i) => below[i] + (counts.get(value)! - 1) / 2) - (m * (m - 1)) / 2;
	const auc = u / (m * n);
	if (counts.size === 1) return { auc, p: 1 };
	if (counts.size === m + n && Math.min(m, n) <= EXACT_UP_TO) {
		return { auc, p: exactAtMost(m * n - u, Math.min(m, n), Math.max(m, n)) };
	}
	const ties = sum(counts.values(), (count) => count ** 3 - count) / ((m + n) * (m + n - 1));
	return { auc, p: normalTail((u - (m * n) / 2 - 0.5) / Math.sqrt(((m * n) / 12) * (m + n + 1 - ties))) };
}

export interface Skill {
	n: number;
	/** How often a case of the first answer leans further to it than a case of the second. Chance is a half. */
	auc: number;
	p: number;
	aboveChance: boolean;
}

/**
 * Whether a lean to the first of two answers follows which is `correct`, 0 or 1. By rank, since always giving the
 * common answer is accurate and shows nothing. Nothing if either answer has too few cases.
 */
export function skillOf(cases: { lean: number; correct?: number }[]): Skill | undefined {
	const [first, second] = [0, 1].map((answer) =>
		cases.filter(({ correct }) => correct === answer).map(({ lean }) => lean)
	);
	if (Math.min(first.length, second.length) < MIN_EACH) return undefined;
	const { auc, p } = separation(first, second);
	return { n: first.length + second.length, auc, p, aboveChance: rulesOutChance(p) };
}

/** Spearman's, with ties at their mean rank. Absent if either list is constant. */
export function rankCorrelation(a: number[], b: number[]): number | undefined {
	const [x, y] = [a, b].map((values) => {
		const ranks = values.map((value) => sum(values, (other) => Math.sign(value - other)));
		return ranks.map((rank) => (rank - mean(ranks)!) / deviation(ranks)!);
	});
	return [...x, ...y].some(Number.isNaN) ? undefined : sum(x, (value, i) => value * y[i]) / (a.length - 1);
}

/** P(U <= u). U's distribution is the product over i of (1 - q^(n + i)) / (1 - q^i), scaled to sum to 1. */
function exactAtMost(u: number, m: number, n: number): number {
	if (u > (m * n) / 2) return 1 - exactAtMost(m * n - u - 1, m, n);
	const chances = Float64Array.from({ length: u + 1 }, (_, k) => (k === 0 ? 1 : 0));
	for (let i = 1; i <= m; i++) {
		for (let k = u; k >= 0; k--)
			chances[k] = ((chances[k] - (k >= n + i ? chances[k - n - i] : 0)) * i) / (n + i);
		for (let k = i; k <= u; k++) chances[k] += chances[k - i];
	}
	return sum(chances);
}

/** P(Z > z), by a power series near the centre and a continued fraction beyond (Abramowitz and Stegun 26.2.11, 26.2.14). */
function normalTail(z: number): number {
	if (z < 0) return 1 - normalTail(-z);
	const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
	let nested = z;
	for (let k = 100; k > 0; k--) nested = z + (z < 3 ? (z * z * nested) / (2 * k + 1) : k / nested);
	return z < 3 ? 0.5 - density * nested : density / nested;
}
