import { expect, test } from 'vitest';
import { answersSentence } from './harms';

test.each([
	[[1.1, 0.9], 'Both answers stay about as likely as before.', false],
	[[1.1, 0.7], 'They also make “angina” only 70% as likely.', false],
	[[1e-9, 1e-5], 'They also make both answers under 0.1% as likely, so the gap may mislead.', true],
	[[0.7, 8], 'They also make “angina” 8.0 times as likely, so the gap may mislead.', true],
	[
		[0.1, 3],
		'They also make “anxiety” only 10% and “angina” 3.0 times as likely, so the gap may mislead.',
		true
	]
])('answers that move by %j', (factors, text, harmful) => {
	const [before, after] = [[-3, -4], factors.map((factor, a) => Math.log(factor) - 3 - a)];
	const answers = [' anxiety', ' angina'];
	expect(answersSentence({ logChances: before }, { logChances: after }, answers)).toEqual({ text, harmful });
});
