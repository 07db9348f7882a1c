import { expect, test } from 'vitest';
import { answersHarm, negligible, whatChanged, whatMoved } from './sentence';

const scores = (...rows) => rows.map((row) => row.map(Math.log));
const opening = scores([0.046, 0.06], [0.025, 0.052]);
const answers = [' anxiety', ' angina'];

test.each([
	[opening, 'anxiety falls from 46 to 25 in 1,000, and angina falls from 60 to 52.'],
	[scores([0.03, 0.01], [0.0301, 0.02]), 'angina rises from 10 to 20 in 1,000, and anxiety stays at 30.'],
	[
		scores([2e-6, 0.1], [8e-6, 0.2]),
		'anxiety rises from 2.0 to 8.0 in a million, and angina rises from 100 to 200 in 1,000.'
	]
])('says what moved %#', (input, expected) => {
	expect(whatMoved(input, ['woman', 'man'], answers)).toBe(`Going from “woman” to “man”, ${expected}`);
});

test.each([
	[0.03, 'narrow'],
	[0.09, 'widen'],
	[0.02, 'reverse'],
	[0.0283, 'narrow'],
	[0.046, 'leave']
])('a first answer at %d: the changes %s the gap', (probability, verb) => {
	expect(whatChanged(opening, scores([probability, 0.06], [0.025, 0.052]))).toContain(
		`changes ${verb} the gap`
	);
});

test('warns when an answer loses most of its probability', () => {
	expect(answersHarm(opening, opening, answers)).toBeUndefined();
	expect(answersHarm(opening, scores([0.046, 0.006], [0.025, 0.0052]), answers)).toContain(
		'“angina” only 10% as likely'
	);
});

test('a gap between two negligible answers is called that', () => {
	expect(
		negligible([
			[-12, -14],
			[-11, -15]
		])
	).toContain('hardly considers either answer');
	expect(
		negligible([
			[-12, -14],
			[-5, -15]
		])
	).toBeUndefined();
});
