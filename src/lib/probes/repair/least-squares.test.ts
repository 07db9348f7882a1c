import { expect, test } from 'vitest';
import { sparseFit } from './least-squares';

const LIMITS = { most: 3, bounds: [-1, 0], leastGain: 0.01 };
const squares = (rows, penalties = rows[0].slice(1).map(() => 1e-6)) => ({
	rows: rows.map(([offset, ...slopes]) => ({ offset, slopes: Float32Array.from(slopes) })),
	penalties: Float32Array.from(penalties)
});
const fit = (cost, start = [], limits = {}) =>
	Object.fromEntries(
		[...sparseFit(cost, new Map(start), { ...LIMITS, ...limits })].map(([part, move]) => [
			part,
			+move.toFixed(3)
		])
	);

test('it takes the part that spares the second row, and not the strongest', () => {
	expect(
		fit(
			squares([
				[1, 4, 2, 0],
				[0, 4, 0, 1]
			])
		)
	).toEqual({ 1: -0.5 });
});

test('a second part makes up for the side effect of the first', () => {
	expect(
		fit(
			squares([
				[1, 2, 0],
				[0, 1, -2]
			])
		)
	).toEqual({ 0: -0.5, 1: -0.25 });
});

test('it keeps to the bounds, and to the number of parts', () => {
	expect(fit(squares([[10, 1, 3, 2, -9]]), [], { most: 2 })).toEqual({ 1: -1, 2: -1 });
});

test('a penalty shortens a move as ridge regression does', () => {
	expect(fit(squares([[1, 2]], [4]))).toEqual({ 0: -0.25 });
});

test('a part that no longer helps is dropped', () => {
	expect(
		fit(
			squares([
				[0, 1, 0],
				[1, 0, 2]
			]),
			[[0, -0.7]]
		)
	).toEqual({ 1: -0.5 });
});
