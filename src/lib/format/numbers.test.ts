import { expect, test } from 'vitest';
import { frequencies, signed } from './numbers';

test.each([
	[
		[0.046, 0.0025],
		['46', '2.5', 'in 1,000']
	],
	[
		[0.00996, 1e-9],
		['10', '<0.001', 'in 1,000']
	],
	[
		[2e-5, 3.14e-7],
		['20', '0.31', 'in a million']
	],
	[
		[2.5e-14, 1.5e-300],
		['2.5e-14', '1.5e-300', 'as a probability']
	]
])('reads %j as frequencies', (probabilities, expected) => {
	const logProbs = probabilities.map(Math.log);
	const { count, unit } = frequencies(logProbs);
	expect([...logProbs.map(count), unit]).toEqual(expected);
});

test('gives no sign to what rounds to zero', () => {
	expect([0.444, -0.1, -0.004].map((value) => signed(value))).toEqual(['+0.44', '−0.10', '0.00']);
});
