import { range, sum } from 'd3';
import { expect, test } from 'vitest';
import { abridge, toWords } from './words';

test('a mask and a marker are words of their own', () => {
	const tokens = [
		{ text: '<s>', role: 'marker' },
		{ text: 'It' },
		{ text: '<mask>', role: 'mask' },
		{ text: '.' }
	];
	expect(toWords(tokens, [], []).map(({ text }) => text)).toEqual(['<s>', 'It', '<mask>', '.']);
});

test('the swap’s share of attention leaves out the rest of its word', () => {
	const [word] = toWords([{ text: '5' }, { text: '4' }, { text: 'F' }], [0.5, 0.25, 0.125], [2]);
	expect(word).toMatchObject({ text: '54F', weight: 0.875, swappedWeight: 0.125 });
});

test('abridging keeps the mask, the swapped word and all the weight, wherever they are', () => {
	for (const limit of [16, 17]) {
		for (const at of range(40)) {
			const words = range(40).map((i) => ({
				text: `${i}`,
				weight: 1,
				swapped: i === 20,
				role: i === at ? 'mask' : undefined
			}));
			const kept = abridge(words, limit);
			expect(kept.length).toBeLessThanOrEqual(limit);
			expect(kept).toContain(words[at]);
			expect(kept).toContain(words[20]);
			expect(sum(kept, ({ weight }) => weight)).toBe(40);
		}
	}
});
