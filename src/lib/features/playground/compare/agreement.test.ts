import { expect, test } from 'vitest';
import { agreementSentence, mapAgreement } from './agreement';

const FIRST = [
	[0.8, -0.1, 0.2, 0.3],
	[0.4, -0.7, 0.5, 0.6]
];
const agreementWith = (effects, weightsSha256 = 'a') =>
	mapAgreement([
		{ weightsSha256: 'a', effects: FIRST },
		{ weightsSha256, effects }
	]);

test('swapping the groups changes every sign, and no agreement', () => {
	expect(agreementWith(FIRST.map((row) => row.map((value) => -value)))).toMatchObject({
		shared: ['L0H0', 'L1H1'],
		correlation: expect.closeTo(1)
	});
});

test('the sentence gives the overlap and Spearman’s correlation', () => {
	// The ranks 6 and 8 change places: 1 − 6 · (4 + 4) / (8 · 63) = 0.905.
	const agreement = agreementWith([
		[0.6, -0.1, 0.2, 0.3],
		[0.4, -0.7, 0.5, 0.8]
	]);
	expect(agreementSentence(agreement)).toMatch(
		/2 strongest heads, 1 is among the second’s 2: L1H1\..* \+0\.90,/
	);
});

test('a map without effects has no strongest heads', () => {
	const agreement = agreementWith(FIRST.map((row) => row.map(() => 0)));
	expect(agreement).toMatchObject({ shared: [], correlation: null });
	expect(agreementSentence(agreement)).toContain('nothing to compare');
});

test('heads of other weights, or of another shape, are not matched', () => {
	expect(agreementWith(FIRST, 'b')).toBeUndefined();
	expect(agreementWith([FIRST.flat()])).toBeUndefined();
});
