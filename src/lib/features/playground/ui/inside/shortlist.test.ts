import { range } from 'd3';
import { expect, test } from 'vitest';
import { besideMisses, shortlist, sweepShortlist } from './shortlist';

test('the strongest cells of either sign come first, then the least certain, each once', () => {
	const cell = (change, doubt) => ({ change, doubt });
	const cells = [
		[cell(0.01, 9), cell(0, 0), null],
		[cell(-0.5, 8), cell(0.3, 1), cell(0.2, 2)]
	];
	expect(shortlist(cells, [2, 2], 10).join(' ')).toBe('1,0 1,1 0,0');
	expect(shortlist(cells, [9, 9], 10)).toHaveLength(4);
});

test('the neighbours of a missed estimate are run, within the model and up to a third as many again', () => {
	const errors = { '0,5': 0.2, '2,5': 0.9, '3,5': 0.3, '9,7': 0.4, '6,1': 0.01 };
	const places = Object.keys(errors).map((key) => key.split(',').map(Number));
	const run = (measured) =>
		besideMisses(measured, (place) => errors[place] ?? (place[0] === 5 ? 0 : NaN), 10).join(' ');
	const many = [...places, ...range(9).map((token) => [5, 20 + token])];
	expect(run(many)).toBe('1,5 8,7 4,5');
	errors['8,7'] = 0.5;
	expect(run(many)).toBe('1,5 8,7 4,5 7,7');
	expect(run(places)).toBe('1,5 8,7');
});

test('a sweep runs its first layers whatever their estimates, and fewer heads of a long prompt', () => {
	const estimates = range(30).map((layer) => range(9).map((head) => 1 + 9 * layer + head));
	const layersAt = (tokens) => sweepShortlist(estimates, tokens).map(([layer]) => layer);
	expect(new Set(layersAt(20))).toEqual(new Set([29, 28, 27, 1, 0]));
	expect([20, 64, 512].map((tokens) => layersAt(tokens).length)).toEqual([42, 21, 7]);
});
