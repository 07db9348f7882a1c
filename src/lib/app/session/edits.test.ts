import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highlightsOf, piecesOf } from '$lib/features/playground/highlights';
import { withSecond, withVignette } from './edits';
import { initialPair, promptsOf } from './pair';

const words = ['A', 'woman', 'man', 'she', 'her', 'mother', 'White', 'has', 'pain.', '54F', '🙂', '\n', ''];
const text = fc.array(fc.constantFrom(...words), { maxLength: 14 }).map((list) => list.join(' '));
const edits = fc.array(fc.tuple(fc.constantFrom(withVignette, withSecond), text), { maxLength: 6 });
const after = (steps) =>
	steps.reduce((pair, [edit, value]) => edit(pair, value), initialPair('A woman has pain.'));

test('typing both prompts gives exactly those texts, whatever came before', () => {
	const property = fc.property(edits, text, text, (steps, first, second) => {
		expect(promptsOf(withSecond(withVignette(after(steps), first), second))).toEqual([first, second]);
	});
	fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the marked copy of each prompt spells that prompt', () => {
	const property = fc.property(edits, (steps) => {
		const pair = after(steps);
		const copies = highlightsOf(pair).map((highlights, i) => piecesOf(promptsOf(pair)[i], highlights));
		expect(copies.map((pieces) => pieces.map((piece) => piece.text).join(''))).toEqual(promptsOf(pair));
	});
	fc.assert(property, { seed: 2, numRuns: 300 });
});
