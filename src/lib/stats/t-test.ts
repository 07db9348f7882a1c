import { deviation, fsum } from 'd3';
import { requireFinite } from './finite';
import { studentCritical, studentTail } from './student';

/**
 * One-sample t test of mean > 0, with a two-sided 95% interval. It needs two or more values.
 * If they are all equal, t is infinite; if they are all zero, t is 0 and p is 0.5.
 */
export function tTest(values: number[]): { mean: number; t: number; p: number; interval: [number, number] } {
	requireFinite(values, 2, 'A t test');
	const n = values.length;
	const mean = fsum(values) / n;
	const error = deviation(values)! / Math.sqrt(n);
	const t = mean === 0 ? 0 : mean / error;
	const margin = studentCritical(n - 1) * error;
	return { mean, t, p: studentTail(t, n - 1), interval: [mean - margin, mean + margin] };
}
