import { defineConfig } from '@playwright/test';
import { launchWith } from './tests/support/launch';

export default defineConfig({
	testDir: 'tests',
	testMatch: '*.spec.ts',
	// Most tests run a tiny model and wait on one core. More than two at once could run out of memory on real weights.
	workers: 2,
	// Those tagged so are run by browser.verify.ts.
	[process.env.LONG ? 'grep' : 'grepInvert']: /@long/,
	forbidOnly: true,
	reporter: 'list',
	// Generous: these catch a hang. Speed is for the benchmark.
	timeout: 300_000,
	expect: { timeout: 60_000 },
	use: {
		viewport: { width: 1280, height: 720 },
		actionTimeout: 60_000,
		// One would hide requests from `page.route`, and copy the site in every test. offline.spec.ts allows it.
		serviceWorkers: 'block',
		launchOptions: launchWith()
	}
});
