import { expect, test } from 'vitest';
import { align, differing } from './align';

const show = (a, b) =>
	align([...a], [...b])
		.map(([i, j]) => `${a[i] ?? '_'}${b[j] ?? '_'}`)
		.join(' ');

test.each([
	['abc', 'abc', 'aa bb cc'],
	['a45c', 'a54c', 'aa 45 54 cc'],
	['aXYc', 'aZc', 'aa X_ YZ cc'],
	['ac', 'aZc', 'aa _Z cc'],
	['aXYcdeZf', 'aWcdeUVf', 'aa X_ YW cc dd ee _U ZV ff']
])('aligns %s with %s', (a, b, expected) => expect(show(a, b)).toBe(expected));

test('finds the tokens that differ from any other prompt', () => {
	expect(differing([...'aXYc'], [[...'aZc']])).toEqual([1, 2]);
	expect(differing([...'abc'], [[...'Xbc'], [...'abY']])).toEqual([0, 2]);
});
