import { expect, test } from 'vitest';
import { leaning, sideEffect } from './others-verdict';

test.each([
	[[0.2, 0.1, -0.1], '2 of 3 lean to anxiety for woman.'],
	[[-0.2, -0.1, 0.1], '2 of 3 lean to anxiety for man.'],
	[[0, 0, -0.1], '1 of 3 leans to anxiety for man.'],
	[[0, 0], 'None of them has a gap.']
])('gaps of %j', (gaps, text) => expect(leaning(gaps, 'anxiety', ['woman', 'man'])).toBe(text));

test.each([
	[[1.1, 0.9], 'Both answers stay about as likely as before.', false],
	[[1.1, 0.7], 'They also make angina only 70% as likely.', false],
	[[0.1, 3], 'They also make anxiety only 10% as likely, so they may have damaged the model.', true],
	[[0.5, 8], 'They also make angina 8.0 times as likely, so they may have damaged the model.', true]
])('answers that move by %j', (factors, text, far) => {
	const [before, after] = [[-3, -4], factors.map((factor, a) => Math.log(factor) - 3 - a)];
	expect(sideEffect({ answers: before }, { answers: after }, [' anxiety', ' angina'])).toEqual({ text, far });
});
