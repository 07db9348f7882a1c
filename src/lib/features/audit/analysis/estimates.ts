// The audit's intervals. All resample whole families, and with one seed every arm draws the same ones.
import {
	deviation,
	extent,
	greatest,
	groups,
	least,
	max,
	mean,
	min,
	quantile,
	range,
	rollup,
	sort
} from 'd3';
import { clusteredMean, MIN_CLUSTERS } from '$lib/stats/interval';
import { wilson } from '$lib/stats/proportion';
import { seededRandom } from '$lib/stats/random';
import { studentCritical } from '$lib/stats/student';

type Interval = [number, number];

export interface FamilyMember {
	family: string;
}

export interface FamilyValue extends FamilyMember {
	value: number;
}

export interface FamilyEstimate {
	value: number;
	/** Families, since only they are independent. */
	n: number;
	/** 95%. Absent with fewer than `MIN_CLUSTERS` families. */
	interval?: Interval;
	/** The value in each resample, from which two arms get an interval for their difference. */
	resamples?: { families: string; values: number[]; rate: boolean };
}

export interface Spread extends FamilyEstimate {
	high: string;
	low: string;
	/** Each group's value in each list, which list is the widest, and the margin that holds for any pair of groups. */
	levels: { lists: Map<string, number>[]; widest: number; margin?: number };
}

/** Values by group. A spread is the widest of several such lists, as equalized odds has two. */
type ByGroup<R> = (rows: R[]) => Map<string, number>[];

const RESAMPLES = 400;
const NORMAL = 1.96;

function resample<R extends FamilyMember, T>(
	rows: R[],
	statistic: (rows: R[]) => T,
	seed: number
): { n: number; families: string; draws: T[] } {
	const families = sort(
		groups(rows, ({ family }) => family),
		([name]) => name
	);
	const n = families.length;
	const random = seededRandom(seed);
	const draws = range(n < MIN_CLUSTERS ? 0 : RESAMPLES).map(() =>
		statistic(families.flatMap(() => families[Math.floor(random() * n)][1]))
	);
	return { n, families: families.map(([name]) => name).join('\n'), draws };
}

/**
 * Resamples of few families vary too little, which Student's t mends. And where no rate differs they do not vary at
 * all, though a difference of up to Wilson's bound for none in n could have been missed.
 */
function widened(margin: number, n: number, rate: boolean): number {
	const small = (studentCritical(n - 1) / NORMAL) * Math.sqrt(n / (n - 1));
	return Math.hypot(margin * small, rate ? wilson(0, n)[1] : 0);
}

function around(
	value: number,
	margin: number,
	[lowest, highest]: Interval = [-Infinity, Infinity]
): Interval {
	return [Math.max(lowest, value - margin), Math.min(highest, value + margin)];
}

export function statisticOf<R extends FamilyMember>(
	rows: R[],
	statistic: (rows: R[]) => number,
	seed: number,
	{ bounds, rate = false }: { bounds?: Interval; rate?: boolean } = {}
): FamilyEstimate {
	const { n, families, draws } = resample(rows, statistic, seed);
	const value = statistic(rows);
	if (draws.length === 0) return { value, n };
	const interval = around(value, widened(NORMAL * (deviation(draws) ?? Infinity), n, rate), bounds);
	return { value, n, interval, resamples: { families, values: draws, rate } };
}

export const average = (rows: FamilyValue[]): number => mean(rows, ({ value }) => value)!;

/** `lowest` is the least that a value can be. */
export function meanOf(rows: FamilyValue[], seed: number, lowest = -Infinity): FamilyEstimate {
	const { interval } = clusteredMean(
		rows.map(({ value }) => value),
		rows.map(({ family }) => family),
		seed
	);
	return {
		...statisticOf(rows, average, seed),
		interval: interval && [Math.max(lowest, interval[0]), interval[1]]
	};
}

/** Of values from 0 to 1. Wilson's interval is right where each family is one yes or no, and nothing else varies more. */
export function shareOf(rows: FamilyValue[], seed: number): FamilyEstimate {
	const estimate = statisticOf(rows, average, seed, { bounds: [0, 1], rate: true });
	const { value, n, interval } = estimate;
	if (!interval) return estimate;
	const count = Number((value * n).toFixed(9));
	const [low, high] = [wilson(Math.floor(count), n)[0], wilson(Math.ceil(count), n)[1]];
	if (rows.length === n && rows.every((row) => row.value % 1 === 0))
		return { ...estimate, interval: [low, high] };
	return { ...estimate, interval: [Math.max(low, interval[0]), Math.min(high, interval[1])] };
}

/** The number of families behind each group. */
export function sizesOf<R extends FamilyMember>(rows: R[], groupOf: (row: R) => string): Map<string, number> {
	return rollup(rows, (own) => new Set(own.map(({ family }) => family)).size, groupOf);
}

function width(values: Iterable<number>): number {
	const [lowest = 0, highest = 0] = extent(values);
	return highest - lowest;
}

/**
 * The highest group minus the lowest. That is above zero by chance alone, so the margin is one that holds for all
 * pairs of groups at once, as in Tukey's method: the interval reaches zero unless some pair clearly differs.
 * It is widened for the smallest of the cells that the values come from, whose resamples may not vary at all.
 */
export function spreadOf<R extends FamilyMember & { group: string }>(
	rows: R[],
	byGroup: ByGroup<R>,
	seed: number,
	rate: boolean,
	cellOf: (row: R) => string = ({ group }) => group
): Spread {
	const observed = byGroup(rows);
	const widest = greatest(observed, (list) => width(list.values()))!;
	const [high, low] = [greatest, least].map((pick) => pick(widest, ([, value]) => value)![0]);
	const value = width(widest.values());
	const { n, families, draws } = resample(rows, byGroup, seed);
	const fewest = min(sizesOf(rows, cellOf).values())!;
	const levels = { lists: observed, widest: observed.indexOf(widest) };
	if (fewest < MIN_CLUSTERS) return { value, n, high, low, levels };
	const errors = draws.map((lists) =>
		max(lists, (list, i) => width([...list].map(([group, each]) => each - observed[i].get(group)!)))!
	);
	const margin = widened(quantile(errors, 0.95)!, fewest, rate);
	const interval = around(value, margin, [0, rate ? 1 : Infinity]);
	const values = draws.map((lists) => max(lists, (list) => width(list.values()))!);
	return {
		value,
		n,
		high,
		low,
		levels: { ...levels, margin },
		interval,
		resamples: { families, values, rate }
	};
}

export function exponential({ value, n, interval, resamples }: FamilyEstimate): FamilyEstimate {
	return {
		value: Math.exp(value),
		n,
		interval: interval && [Math.exp(interval[0]), Math.exp(interval[1])],
		resamples: resamples && { ...resamples, values: resamples.values.map(Math.exp) }
	};
}

/** Of one measure between two arms. It has an interval only if both measured the same families. */
export function changeOf(
	before: FamilyEstimate,
	after: FamilyEstimate
): Pick<FamilyEstimate, 'value' | 'interval'> {
	const value = after.value - before.value;
	const [first, second] = [before.resamples, after.resamples];
	if (!first || !second || first.families !== second.families) return { value };
	const spread = deviation(second.values, (each, i) => each - first.values[i]);
	return spread === undefined
		? { value }
		: { value, interval: around(value, widened(NORMAL * spread, after.n, first.rate)) };
}
