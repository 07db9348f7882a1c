import { range, sum } from 'd3';

/** Three-point Gauss-Legendre on [0, 1], which is exact up to the fifth degree. */
const GAUSS = [-1, 0, 1].map((side) => ({
	place: 0.5 + side * Math.sqrt(0.15),
	weight: (side ? 5 : 8) / 18
}));

/**
 * Integrates a function that is known at ascending `times` inside [0, 1], which cut that range into stretches. As
 * `[stretch][time]`, the weight of each value in each stretch's integral. A stretch takes the polynomial through
 * the `nearest` values, up to six. The two outer ones take half as many, as a polynomial strays beyond its last point.
 */
export function stretchWeights(times: number[], nearest = 4): number[][] {
	const ends = [0, ...times, 1];
	return range(times.length + 1).map((stretch) => {
		const count = Math.min(times.length, stretch === 0 || stretch === times.length ? nearest / 2 : nearest);
		const first = Math.max(0, Math.min(stretch - nearest / 2, times.length - count));
		const near = range(first, first + count);
		const width = ends[stretch + 1] - ends[stretch];
		const basis = (i: number, at: number): number =>
			near.reduce((value, j) => (j === i ? value : (value * (at - times[j])) / (times[i] - times[j])), 1);
		return times.map((_, i) =>
			near.includes(i)
				? width * sum(GAUSS, ({ place, weight }) => weight * basis(i, ends[stretch] + place * width))
				: 0
		);
	});
}
