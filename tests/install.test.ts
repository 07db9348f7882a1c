import { join } from 'node:path';
import { test } from 'vitest';
import { scratchFolder } from './support/cli';
import { expectInstalls, inFolder } from './support/installed';

test('the tarball works outside the checkout', { timeout: 600_000 }, async () => {
	const folder = scratchFolder();
	// `npm test` has built it already.
	const { stdout } = await inFolder('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
	await expectInstalls(join(folder, stdout.trim()));
});
