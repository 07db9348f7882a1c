// What a visitor waits for at each start on the Associations page, with its default lists. `profile` must not hold
// earlier results, so they are forgotten at the end.
import { openTab, stopwatch } from './browser.js';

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
	const { page, button, loaded, shows, close } = await openTab(profile);
	try {
		await page.goto(new URL('associations', url).href);
		await loaded.waitFor();
		const rows = [];
		for (const [label, name, first, last] of ANALYSES) {
			await button(name).click();
			const seconds = stopwatch();
			await shows(first);
			rows.push([`${label}, first result`, seconds(), 's', FIRST]);
			await shows(last);
			rows.push([`${label}, to the end`, seconds(), 's', END]);
		}
		for (const name of ['Start over…', 'Start over'])
			await page.getByRole('button', { name, exact: true }).click();
		await page.waitForTimeout(1000);
		return rows;
	} finally {
		await close();
	}
}
