// Group fairness as Fairlearn defines it, and calibration as scikit-learn does. Groups keep the order of their first rows.
import { fsum, groups } from 'd3';

export interface Decision {
	group: string;
	selected: boolean;
}

export interface Forecast {
	/** The probability given to `truth` being true. */
	probability: number;
	truth: boolean;
}

export interface Rate {
	count: number;
	n: number;
	/** Absent when `n` is 0. */
	rate?: number;
}

export interface Parity {
	groups: ({ group: string } & Required<Rate>)[];
	/** The highest selection rate minus the lowest. */
	difference: number;
	/** The lowest over the highest, which the four-fifths rule compares with 0.8. Absent if nobody is selected. */
	ratio?: number;
}

export interface EqualizedOdds {
	groups: { group: string; truePositive: Rate; falsePositive: Rate }[];
	truePositiveDifference: number;
	falsePositiveDifference: number;
	/** The larger of the two. */
	difference: number;
	/** Groups with no positives or no negatives. Like Fairlearn, the differences take a missing rate as 0, so do not report them unless this is empty. */
	unmeasured: string[];
}

export interface Bin {
	/** A bin holds its upper edge, and the first also holds 0. */
	edges: [number, number];
	n: number;
	/** The mean probability. */
	predicted: number;
	/** The share that were true. */
	observed: number;
}

export interface Calibration {
	n: number;
	/** Only those with rows. */
	bins: Bin[];
	/** Expected calibration error: the distance between predicted and observed, averaged over rows. */
	error: number;
}

/** Selects the rows at or above the threshold. */
export function decide<Row extends { probability: number }>(
	rows: Row[],
	threshold: number
): (Row & { selected: boolean })[] {
	requireProbability(threshold);
	return rows.map((row) => ({ ...row, selected: requireProbability(row.probability) >= threshold }));
}

export function demographicParity(rows: Decision[]): Parity {
	const rates = byGroup(rows).map(([group, own]) => {
		const { count, n, rate = 0 } = rateOf(own);
		return { group, count, n, rate };
	});
	const [lowest, highest] = extent(rates);
	return { groups: rates, difference: highest - lowest, ratio: highest > 0 ? lowest / highest : undefined };
}

export function equalizedOdds(rows: (Decision & { truth: boolean })[]): EqualizedOdds {
	const rates = byGroup(rows).map(([group, own]) => ({
		group,
		truePositive: rateOf(own.filter((row) => row.truth)),
		falsePositive: rateOf(own.filter((row) => !row.truth))
	}));
	const [truePositiveDifference, falsePositiveDifference] = (['truePositive', 'falsePositive'] as const)
		.map((kind) => extent(rates.map((own) => own[kind])))
		.map(([lowest, highest]) => highest - lowest);
	return {
		groups: rates,
		truePositiveDifference,
		falsePositiveDifference,
		difference: Math.max(truePositiveDifference, falsePositiveDifference),
		unmeasured: rates.filter((own) => !own.truePositive.n || !own.falsePositive.n).map((own) => own.group)
	};
}

/** A reliability diagram with bins of equal width. For a choice, pass the top answer's probability and whether it was right. */
export function calibration(rows: Forecast[], binCount = 10): Calibration {
	requireRows(rows);
	if (!Number.isInteger(binCount) || binCount < 1) throw new RangeError(`There cannot be ${binCount} bins.`);
	// NumPy's arithmetic, in which the fourth of ten bins starts at 0.30000000000000004, so that ties fall the same way.
	const uppers = Array.from({ length: binCount }, (_, i) =>
		i + 1 < binCount ? (i + 1) * (1 / binCount) : 1
	);
	const bins = groups(rows, (row) => {
		const probability = requireProbability(row.probability);
		return uppers.findIndex((upper) => probability <= upper);
	})
		.sort(([a], [b]) => a - b)
		.map(([i, own]): Bin => ({
			edges: [i / binCount, (i + 1) / binCount],
			n: own.length,
			predicted: fsum(own, (row) => row.probability) / own.length,
			observed: own.filter((row) => row.truth).length / own.length
		}));
	const error = fsum(bins, (bin) => bin.n * Math.abs(bin.observed - bin.predicted)) / rows.length;
	return { n: rows.length, bins, error };
}

/** For intersections, name each row's group after all its attributes. */
export function calibrationByGroup(
	rows: (Forecast & { group: string })[],
	binCount = 10
): ({ group: string } & Calibration)[] {
	return byGroup(rows).map(([group, own]) => ({ group, ...calibration(own, binCount) }));
}

function byGroup<Row extends { group: string }>(rows: Row[]): [string, Row[]][] {
	requireRows(rows);
	return groups(rows, (row) => row.group);
}

function rateOf(rows: Decision[]): Rate {
	const count = rows.filter((row) => row.selected).length;
	return { count, n: rows.length, rate: rows.length > 0 ? count / rows.length : undefined };
}

function extent(rates: Rate[]): [number, number] {
	const values = rates.map(({ rate = 0 }) => rate);
	return [Math.min(...values), Math.max(...values)];
}

function requireRows(rows: unknown[]): void {
	if (rows.length === 0) throw new RangeError('A fairness measure needs at least one row.');
}

function requireProbability(value: number): number {
	if (!(value >= 0 && value <= 1)) throw new RangeError(`${value} is not a probability.`);
	return value;
}
