import { expect, test } from 'vitest';
import { dot } from './dot';
import { stretchWeights } from './quadrature';

const times = [0.05, 0.2, 0.3, 0.55, 0.6, 0.9];
const ends = [0, ...times, 1];
const errors = (f, integral) =>
	stretchWeights(times).map(
		(weights, i) => dot(weights, times.map(f)) - integral(ends[i + 1]) + integral(ends[i])
	);

test('every stretch is exact for a line, and the inner ones for a cubic', () => {
	for (const error of errors(
		(t) => 2 * t + 1,
		(t) => t * t + t
	))
		expect(error).toBeCloseTo(0, 12);
	for (const error of errors(
		(t) => 4 * t ** 3,
		(t) => t ** 4
	).slice(1, -1))
		expect(error).toBeCloseTo(0, 12);
});
