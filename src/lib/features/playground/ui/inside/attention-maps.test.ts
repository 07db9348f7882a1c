import { expect, test } from 'vitest';
import { differenceGrid } from './attention-maps';

test('subtracts aligned tokens when the prompts differ in length', () => {
	const tokens = (...texts) => texts.map((text) => ({ id: text.charCodeAt(0), text }));
	const after = [
		[[1], [0.5, 0.5], [0.5, 0.25, 0.25], [0.125, 0.25, 0.5, 0.125]],
		[[1], [0.25, 0.75], [0.5, 0.25, 0.25]]
	];
	expect(differenceGrid({ prompts: [tokens('a', 'X', 'Y', 'c'), tokens('a', 'Z', 'c')], after })).toEqual({
		labels: ['a', 'X/–', 'Y/Z', 'c'],
		values: [[0], [], [0.25, 0.25, -0.5], [-0.375, 0.25, 0.25, -0.125]]
	});
});
