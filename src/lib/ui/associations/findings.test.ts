import { expect, test } from 'vitest';
import { heldOutFinding } from './findings';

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
	expect(heldOutFinding(heldOut, { unit: 'word' })).toContain(verdict);
});
