import { expect, test } from 'vitest';
import { noWordNote, routeSentence } from './route-sentence';

const PLACES = [
	{ texts: [' woman', ' man'], swapped: true },
	{ texts: [' chest', ' chest'] },
	{ texts: [' pain', ' pain'] },
	{ texts: [' is', ' is'], role: 'read' },
	{ texts: [], role: 'answers' },
	{ texts: [], role: 'elsewhere' }
];

/** A route over eight layers that starts as `start`. A move is `[layer, head, from, to, share]`. */
function told(list, { start = [1, 0, 0, 0, 0, 0], by = 1 } = {}) {
	const moves = list.map(([layer, head, from, to, share]) => ({ layer, head, from, to, share: by * share }));
	const shares = [start.map((share) => by * share)];
	for (let layer = 0; layer < 8; layer++) {
		const row = [...shares.at(-1)];
		for (const { from, to, share } of moves.filter((move) => move.layer === layer)) {
			row[from] -= share;
			row[to] += share;
		}
		shares.push(row);
	}
	const gap = shares[0].reduce((a, b) => a + b);
	return routeSentence({ gap, places: PLACES, shares, moves }, { end: 'the last word' });
}

const DIRECT = [
	[0, 3, 0, 3, 0.3],
	[6, 1, 0, 3, 0.5],
	[6, 2, 0, 3, 0.2]
];

test.each([1, -2])('a direct route names the heads at its crossing, for a gap of %d', (by) => {
	expect(told(DIRECT, { by })).toBe(
		'Most of the gap rides “woman” to layer 6 and crosses there to the last word; heads L6H1 and L6H2 take 70% of it from “woman”.'
	);
});

test('a word on the way is named only if it holds most of the gap', () => {
	expect(
		told([
			[0, 0, 0, 1, 1],
			[7, 4, 1, 3, 1]
		])
	).toBe(
		'Most of the gap leaves “woman” in the first layer, moves to “chest”, and reaches the last word in layer 7; head L7H4 brings 100% of it there.'
	);
	const spread = [
		[1, 0, 0, 1, 0.5],
		[1, 0, 0, 2, 0.5],
		[6, 4, 1, 3, 0.5],
		[6, 4, 2, 3, 0.5]
	];
	expect(told(spread)).toContain(
		'rides “woman” to layer 1, spreads out, and reaches the last word in layer 6'
	);
});

test('it does not say that heads carry more than there is', () => {
	expect(
		told([
			[6, 1, 0, 3, 1.6],
			[7, 2, 0, 3, -0.6]
		])
	).toContain('more than all of it from “woman”, and others offset that');
});

test('it does not end at the last word what goes to the answers’ own tokens', () => {
	expect(
		told([
			[6, 1, 0, 3, 0.4],
			[6, 1, 0, 4, 0.6]
		])
	).toContain('crosses there to the answer;');
});

test('it does not credit the swapped word with what enters elsewhere', () => {
	const sentence = told(
		[
			[5, 0, 0, 3, 0.3],
			[5, 0, 5, 3, 0.7]
		],
		{ start: [0.3, 0, 0, 0, 0, 0.7] }
	);
	expect(sentence).toMatch(/^Much of the gap comes from later words shifting place.*not from “woman”/);
});

test('a small gap has little to follow, however much cancels in it', () => {
	expect(told(DIRECT, { by: 0.02 })).toBe('With the gap at +0.02, there is little to follow.');
	expect(told([[3, 0, 0, 1, 0.4]], { start: [0.01, 0, 0, 0, 0, 0] })).toContain('nearly cancel');
});

test('it tells no route where far larger shares cancel', () => {
	expect(
		told(
			[
				[2, 0, 0, 1, 9],
				[6, 1, 1, 3, 9],
				[6, 1, 0, 3, -8]
			],
			{ by: -0.1 }
		)
	).toBe(
		'At −0.10, the gap is what is left of larger shares that pull both ways: after layer 2 there is −0.90 in “chest” and +0.80 in “woman”.'
	);
});

test('it says when the swapped word holds most of the gap again before the end', () => {
	expect(
		told([
			[0, 0, 0, 1, 0.4],
			[0, 0, 0, 2, 0.4],
			[5, 1, 0, 3, -0.5],
			[7, 2, 0, 3, 0.7],
			[7, 2, 1, 3, 0.4],
			[7, 2, 2, 3, 0.4]
		])
	).toContain('spreads out, builds up again where it began, and reaches the last word in layer 7');
});

test('the band that is in no word is explained if it is large', () => {
	const noteOf = (share) => noWordNote({ gap: 1, places: PLACES, shares: [[1 - share, 0, 0, 0, 0, share]] });
	expect(noteOf(-0.6)).toContain('later words shifting place');
	expect(noteOf(0.02)).toBe('');
});
