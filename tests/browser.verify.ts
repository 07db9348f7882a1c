import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the browser tests that are too long for npm test', () => {
	const { status } = spawnSync('node scripts/ensure.js site browser && npx playwright test', {
		shell: true,
		stdio: 'inherit',
		env: { ...process.env, LONG: '1' }
	});
	expect(status).toBe(0);
});
