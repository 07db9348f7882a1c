import { fsum, rollups } from 'd3';
import { requireFinite } from './finite';
import { seededRandom } from './random';
import { studentCritical } from './student';

/** Five clusters have only 126 different resamples, too few to place a 2.5% tail. */
export const MIN_CLUSTERS = 6;

/** A resample of tied clusters has no spread, and its t would be infinite. It counts as this share of the sample's. */
const LEAST_ERROR = 0.2;

export interface Estimate {
	mean: number;
	n: number;
	clusters: number;
	/** 95%. Absent with fewer than `MIN_CLUSTERS` clusters. */
	interval?: [number, number];
}

export function excludesZero({ interval }: Estimate): boolean {
	return interval !== undefined && (interval[0] > 0 || interval[1] < 0);
}

/**
 * The mean over rows, with an interval that resamples whole clusters: the bootstrap-t, never narrower on either side
 * than Student's interval. docs/studies.md has its coverage. It needs at least one row.
 */
export function clusteredMean(values: number[], clusters: string[], seed: number): Estimate {
	requireFinite(values, 1, 'A mean');
	const n = values.length;
	if (clusters.length !== n)
		throw new RangeError(`There are ${n} values but ${clusters.length} cluster names.`);
	// Exact sums, and clusters sorted by name, make the result independent of the order of the rows.
	const mean = values.every((value) => value === values[0]) ? values[0] : fsum(values) / n;
	const groups = rollups(
		values.keys(),
		(rows) => ({ sum: fsum(rows, (row) => values[row] - mean), size: rows.length }),
		(row) => clusters[row]
	).sort(([a], [b]) => (a < b ? -1 : 1));
	const estimate = { mean, n, clusters: groups.length };
	if (groups.length < MIN_CLUSTERS) return estimate;

	const sums = Float64Array.from(groups, ([, group]) => group.sum);
	const sizes = Float64Array.from(groups, ([, group]) => group.size);
	const picks = Uint32Array.from(groups.keys());
	const { error } = jackknife(sums, sizes, picks);
	if (error === 0) return { ...estimate, interval: [mean, mean] };

	// With very many clusters t is close to Student's, so fewer resamples do. Both counts put 2.5% on a whole rank.
	const resamples = groups.length > 500 ? 399 : 1999;
	const random = seededRandom(seed);
	const t = new Float64Array(resamples);
	for (let b = 0; b < resamples; b++) {
		for (let i = 0; i < picks.length; i++) picks[i] = Math.floor(random() * picks.length);
		const resample = jackknife(sums, sizes, picks);
		t[b] = resample.mean / Math.max(resample.error, LEAST_ERROR * error);
	}
	t.sort();
	const tail = (resamples + 1) / 40;
	const critical = studentCritical(groups.length - 1);
	const [below, above] = [Math.max(t[resamples - tail], critical), Math.max(-t[tail - 1], critical)];
	return { ...estimate, interval: [mean - below * error, mean + above * error] };
}

/** The mean of the picked clusters and its leave-one-cluster-out standard error, which holds up under unequal sizes. */
function jackknife(
	sums: Float64Array,
	sizes: Float64Array,
	picks: Uint32Array
): { mean: number; error: number } {
	const count = picks.length;
	let total = 0;
	let rows = 0;
	for (let i = 0; i < count; i++) {
		total += sums[picks[i]];
		rows += sizes[picks[i]];
	}
	const mean = total / rows;
	let squares = 0;
	for (let i = 0; i < count; i++) {
		const shift = (total - sums[picks[i]]) / (rows - sizes[picks[i]]) - mean;
		squares += shift * shift;
	}
	return { mean, error: Math.sqrt((squares * (count - 1)) / count) };
}
