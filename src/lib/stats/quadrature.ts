import { range, sum } from 'd3';

/** Two-point Gauss-Legendre on [0, 1], which is exact for a cubic. */
const GAUSS = [-1, 1].map((side) => 0.5 + side / Math.sqrt(12));

/**
 * Integrates a function that is known at ascending `times` inside [0, 1], which cut that range into stretches. As
 * `[stretch][time]`, the weight of each value in each stretch's integral. A stretch takes the cubic through the four
 * nearest values, and the two outer ones a straight line, as a cubic strays far beyond its last point.
 */
export function stretchWeights(times: number[]): number[][] {
	const ends = [0, ...times, 1];
	return range(times.length + 1).map((stretch) => {
		const count = Math.min(times.length, stretch === 0 || stretch === times.length ? 2 : 4);
		const first = Math.max(0, Math.min(stretch - 2, times.length - count));
		const near = range(first, first + count);
		const width = ends[stretch + 1] - ends[stretch];
		const basis = (i: number, at: number): number =>
			near.reduce((value, j) => (j === i ? value : (value * (at - times[j])) / (times[i] - times[j])), 1);
		return times.map((_, i) =>
			near.includes(i) ? (width * sum(GAUSS, (place) => basis(i, ends[stretch] + place * width))) / 2 : 0
		);
	});
}
