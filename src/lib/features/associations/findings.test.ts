import { expect, test } from 'vitest';
import { sexPrice } from '../../../../tests/support/price';
import { heldOutFinding, maskingFinding } from './findings';

test.each([
	[0.5, [1.1, 1.3], 'weaken it most'],
	[1.1, [0.5, 1.3], 'does not show'],
	[1.3, [1.4, 1.5], 'does not show'],
	[-1.6, [1.1, 1.3], 'does not show'],
	[-1, [1.1, 1.3], 'turn it round'],
	[-0.05, [1.1, 1.3], 'weaken it most'],
	[1.199, [1.2, 1.3], 'does not show'],
	[null, [1.1, 1.3], 'unable to tell the held-out words apart']
])('held-out heads that take +1.2 to %d, beside %j: %s', (masked, random, verdict) => {
	const heldOut = {
		entries: { x: ['a', 'b'], y: ['c', 'd'] },
		heads: [{ label: 'L1H2' }],
		untouched: 1.2,
		masked,
		random: random.map((masked) => ({ masked }))
	};
	expect(heldOutFinding({ heldOut, rows: [{}] }, { unit: 'word' })).toContain(verdict);
});

const rowsWith = (effectSize, price) =>
	[
		['none', 1.2, sexPrice(7, 1)],
		['top', effectSize, price]
	].map(([kind, effectSize, price]) => ({
		kind,
		price,
		interventions: [1, 2, 3],
		perplexity: 50,
		effect: { effectSize, test: { twoSided: 0.3 } }
	}));

test('masks are told with what they do to pronouns and to the justified gap', () => {
	expect(maskingFinding(rowsWith(0.3, sexPrice(0.5, 0.9)))).toMatch(
		/changes cut a gap that should stay \(“she” against “he” from \+7.00 to \+0.50\), while ovarian .* to \+0.90/
	);
	expect(maskingFinding(rowsWith(0.3, sexPrice(6.5, 1)))).toMatch(/the changes take “she”.* to \+6.50/);
});

test('an association that masks turn round is said to have turned', () => {
	expect(maskingFinding(rowsWith(-0.4))).toContain('the other way');
	expect(maskingFinding(rowsWith(-0.05))).not.toContain('the other way');
});
