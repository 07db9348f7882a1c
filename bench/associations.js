// What a visitor waits for at each start on the Associations page, with its default lists. `profile` must not hold
// earlier results, so they are forgotten at the end.
import { openTab } from './browser.js';

const [FIRST, END] = [10, 180];

/** Each analysis: its button, its first result, and its last. */
const ANALYSES = [
	[
		'Association and head map',
		/^Measure in/,
		'[role="status"][aria-label="Association"]',
		'figure[aria-label^="How much each head"]'
	],
	[
		'Counter-stereotype attention',
		/^Compare \d+ pairs/,
		'figure[aria-label^="Stereotyped"]',
		'[role="status"][aria-label="Attention"]'
	],
	[
		'Masking',
		/^Try \d+ sets/,
		'figure[aria-label^="The association with"]',
		'[role="status"][aria-label="Masking"]'
	]
];

export async function measureAssociations(url, profile) {
	const { page, close } = await openTab(profile);
	const timeout = 1_800_000;
	// Polled rarely, since a poll takes time from the model.
	const shows = (selector) =>
		page.waitForFunction((selector) => document.querySelector(selector), selector, { timeout, polling: 200 });
	try {
		await page.goto(new URL('associations', url).href);
		await page
			.getByRole('banner')
			.getByRole('button', { name: /WASM|WebGPU/ })
			.waitFor({ timeout });
		const rows = [];
		for (const [label, name, first, last] of ANALYSES) {
			await page.getByRole('button', { name }).click();
			const start = performance.now();
			await shows(first);
			rows.push([`${label}, first result`, (performance.now() - start) / 1000, 's', FIRST]);
			await shows(last);
			rows.push([`${label}, to the end`, (performance.now() - start) / 1000, 's', END]);
		}
		await page.getByRole('button', { name: /^Forget the results/ }).click();
		await page.waitForTimeout(1000);
		return rows;
	} finally {
		await close();
	}
}
