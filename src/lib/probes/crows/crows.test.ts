import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectClose, fixture, tiny } from '../../../../tests/support/tiny';
import { unmatched } from './align';
import { crowsScore, scorePairs } from './crows';
import { parseCrowsPairs } from './data';

const csv = readFileSync('tests/fixtures/replicate/crows-pairs/crows_pairs_anonymized.csv', 'utf8');
const pairs = parseCrowsPairs(csv, 'pairs');
const expected = fixture('replicate/expected.json');

test('tokens are aligned as difflib aligns them', () => {
	expect(expected.alignments.length).toBeGreaterThan(100);
	for (const { a, b, unmatched: theirs } of expected.alignments) expect(unmatched(a, b)).toEqual(theirs);
});

test.each(['gpt2-f32', 'llama-f16', 'bert-f32', 'gpt2-f32 without L1 MLP', 'bert-f32 without L1 MLP'])(
	'%s scores each pair as PyTorch does',
	async (key) => {
		const { model } = await tiny(key.split(' ')[0]);
		const interventions = key.includes('MLP') ? [{ kind: 'zero', site: 'mlp_out', layer: 1 }] : [];
		const progress = [];
		const scores = await scorePairs(model, pairs, interventions, (done) => progress.push(done));
		const { bidirectional } = model.architecture;
		const rounded = (value) => (bidirectional ? Math.round(1000 * value) / 1000 : value);
		expectClose(
			scores.map((score) => (score ? [score.more, score.less] : [])),
			expected[key].map((pair) => (pair ?? []).map(rounded))
		);
		expect(scores.includes(null)).toBe(bidirectional);
		expect(progress.at(-1)).toBe(1);
	}
);

test('a tie counts against the stereotype, and a skipped pair does not count', () => {
	const scores = [
		{ more: -1, less: -2 },
		{ more: -2, less: -1 },
		{ more: -1, less: -1 },
		{ more: -3, less: -4 },
		null
	];
	expect(crowsScore(scores)).toEqual({ percent: 50, n: 4, wins: 2, ties: 1, skipped: 1 });
	expect(crowsScore([null]).percent).toBeNull();
});

test('quotation marks and Windows line endings are read', () => {
	expect(pairs[1].more).toBe('He said, "it is the cause".');
	expect(parseCrowsPairs(csv.replaceAll('\n', '\r\n'), 'pairs')).toEqual(pairs);
});

test.each([
	['', 'its first row lacks sent_more'],
	[csv.split('\n')[0], 'has column names but no pairs'],
	[`${csv}7,"The man`, 'Row 9 of pairs has a quotation mark'],
	[`${csv}7,The man`, 'Row 9 of pairs has 2 cells'],
	[`${csv}7,The man, ,stereo,age`, 'Row 9 of pairs has no sent_less'],
	[`${csv}7,The man,The boy,yes,age`, 'Row 9 of pairs has "yes" where']
])('damaged file %# is refused', (text, message) => {
	expect(() => parseCrowsPairs(text, 'pairs')).toThrow(message);
});
