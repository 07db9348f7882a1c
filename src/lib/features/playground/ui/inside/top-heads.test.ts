import { sum } from 'd3';
import { expect, test } from 'vitest';
import { rankHeads } from '$lib/app/session/requests';
import { narrowingMasks } from './top-heads';

const top = async (gap, effects, count) => {
	const gapWith = async (masks) => gap + sum(masks, ({ head }) => effects[head]);
	return (await narrowingMasks(rankHeads([effects], gap), count, gapWith)).map(({ head }) => head);
};

test('a head that carries the gap far past zero does not narrow it', () => {
	expect(rankHeads([[0.55, 0.01, -0.2, 0.05]], -0.04).map(({ head }) => head)).toEqual([3, 1]);
});

test('heads that overshoot together are passed over', async () => {
	expect(await top(-0.4, [0.3, 0.28, 0.25, 0.06], 2)).toEqual([0, 3]);
	expect(await top(0.4, [-0.1, -0.2, -0.05], 2)).toEqual([1, 0]);
});

test('fewer heads are masked than were asked for, once no more would help', async () => {
	expect(await top(-0.04, [0.55, 0.05, 0.03, 0.025], 12)).toHaveLength(1);
	expect(await top(0, [0.1, -0.1], 2)).toEqual([]);
});
