import { expect, test } from 'vitest';
import { colourOrder } from './colours';

test.each([
	['male-stereotyped jobs, female-stereotyped jobs, men, women', [1, 0]],
	['MaleNames, FemaleNames, Career, Family', [1, 0]],
	['jobs of men, jobs of women, women, men', [0, 1]],
	['calm, angry, White women, Black women', [0, 1]]
])('women are blue, and otherwise the first group is: %s', (names, order) => {
	const [x, y, a, b] = names.split(', ').map((name) => ({ name }));
	expect(colourOrder({ x, y, a, b })).toEqual(order);
});
