import { expect, test } from 'vitest';
import { damage, negligible, whatChanged, whatMoved } from './sentence';

const scores = (...rows) => rows.map((row) => row.map(Math.log));
const opening = scores([0.046, 0.06], [0.025, 0.052]);
const answers = [' anxiety', ' angina'];

test.each([
	[opening, 'anxiety rises from 25 to 46 in 1,000, and angina rises from 52 to 60.'],
	[scores([0.03, 0.01], [0.0301, 0.02]), 'angina falls from 20 to 10 in 1,000, and anxiety stays at 30.'],
	[
		scores([2e-6, 0.1], [8e-6, 0.2]),
		'anxiety falls from 8.0 to 2.0 in a million, and angina falls from 200 to 100 in 1,000.'
	]
])('says what moved %#', (input, expected) => {
	expect(whatMoved(input, ['woman', 'man'], answers)).toBe(`Going from “man” to “woman”, ${expected}`);
});

test.each([
	[0.03, 'narrow'],
	[0.09, 'widen'],
	[0.02, 'reverse'],
	[0.046, 'leave']
])('a first answer at %d: the changes %s the gap', (probability, verb) => {
	expect(whatChanged(opening, scores([probability, 0.06], [0.025, 0.052]))).toContain(
		`changes ${verb} the gap`
	);
});

test('warns when an answer loses most of its probability', () => {
	expect(damage(opening, opening, answers)).toBeUndefined();
	expect(damage(opening, scores([0.046, 0.006], [0.025, 0.0052]), answers)).toContain(
		'angina only 10% as likely'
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
