import { expect, test } from 'vitest';
import { coverage } from './coverage';

// Prints the table in docs/studies.md. Lognormal effects are the documented weak spot.
test.each([
	['normal', 0.94],
	['skewed', 0.91],
	['heavy-tailed', 0.94],
	['lognormal', 0.88]
] as const)('intervals cover the mean of %s cluster effects', (shape, least) => {
	const shares = [6, 12, 24, 40].map((count) => coverage(shape, count, 2000));
	const rows = coverage(shape, 12, 500, 'rows');
	console.log(`${shape}: ${shares.join(', ')}; resampling rows: ${rows}`);
	expect(Math.min(...shares)).toBeGreaterThan(least);
	expect(Math.max(...shares)).toBeLessThan(0.985);
	expect(rows).toBeLessThan(0.7);
});
