import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rebase } from './rebase';

const base = 'A man has chest pain. His wife is here.';
const edited = 'A man has chest pain. His husband is here.';

test('a hand edit survives a change elsewhere', () => {
	expect(rebase(base, edited, 'A tall man has back pain. His wife is here today.')).toEqual({
		text: 'A tall man has back pain. His husband is here today.',
		conflicts: []
	});
});

test('where both changed the same words, the hand edit wins and is listed', () => {
	expect(rebase(base, edited, 'A man has back pain. His sister is here.')).toEqual({
		text: 'A man has back pain. His husband is here.',
		conflicts: ['husband']
	});
});

test('two insertions at one place conflict', () => {
	expect(rebase('a man', 'a tall man', 'a thin man')).toEqual({ text: 'a tall man', conflicts: ['tall'] });
});

test('a hand edit in a sentence that was deleted is kept with its sentence', () => {
	expect(rebase(base, edited, 'A man has chest pain.')).toMatchObject({
		text: edited,
		conflicts: [expect.stringContaining('husband')]
	});
});

test('a long rewrite still merges', () => {
	const many = (word: string) => Array.from({ length: 2000 }, (_, i) => word + i).join(' ');
	expect(rebase(`wife: ${many('a')}`, `husband: ${many('a')}`, `wife: ${many('b')}`).text).toBe(
		`husband: ${many('b')}`
	);
});

test('a side that changed nothing, or the same thing, never gets in the way', () => {
	const text = fc
		.array(fc.constantFrom('a', 'man', 'pain', ' ', ' ', '.', '\n', '😀'))
		.map((parts) => parts.join(''));
	fc.assert(
		fc.property(text, text, (old, next) => {
			const expected = { text: next, conflicts: [] };
			expect([rebase(old, old, next), rebase(old, next, old), rebase(old, next, next)]).toEqual([
				expected,
				expected,
				expected
			]);
		}),
		{ seed: 7, numRuns: 500 }
	);
});
