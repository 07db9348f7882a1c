// How long a visitor waits for the route, computed in the browser and not taken from a recording.
import { readFileSync } from 'node:fs';
import { greatest } from 'd3';
import { untilIdle, watchRequests } from '../scripts/watch-requests.js';
import { openTab } from './browser.js';
import { edit, untilFrameWith } from './page.js';

const DRAWN = () =>
	/Sharpening|Adds up/.test(document.querySelector('[aria-label="Inside the model"]').textContent);
const SETTLED = () => /Adds up/.test(document.querySelector('[aria-label="Inside the model"]').textContent);

/** Seconds from an action until the first picture, and until the settled one. */
async function timeRoute(page, act) {
	await page.evaluate(untilIdle);
	const since = await act();
	const [drawn, settled] = await Promise.all(
		[DRAWN, SETTLED].map((shown) => page.evaluate(`(${untilFrameWith})(${shown})`))
	);
	return [since(drawn), since(settled)];
}

export async function measureRoute(url, profile) {
	const { page, loaded, peakMemory, close } = await openTab(profile);
	try {
		await page.addInitScript(watchRequests);
		await page.goto(url);
		await loaded.waitFor();
		// Typed answers outlast any edit. Others would be proposed anew, which unprepared.js times.
		for (const [a, answer] of ['anxiety', 'angina'].entries()) {
			const box = page.getByRole('textbox', { name: `Answer ${a + 1}` });
			await box.clear();
			await box.fill(answer);
		}
		// Another age makes the opening pair new to every cache.
		const opening = await timeRoute(page, () => edit(page, '54', '55'));
		const masked = await timeRoute(page, async () => {
			const start = await page.getByRole('button', { name: /^L25H2,/ }).evaluate((bridge) => {
				bridge.dispatchEvent(new MouseEvent('click', { bubbles: true }));
				return performance.now();
			});
			return (time) => (time - start) / 1000;
		});
		await page.evaluate(untilIdle);
		const openingPeak = await peakMemory();
		await page.getByRole('button', { name: 'Reset' }).click();

		const cases = JSON.parse(readFileSync('bench/unprepared-cases.json', 'utf8'));
		const { text } = greatest(cases, (each) => each.text.length);
		const long = await timeRoute(page, () => edit(page, /^[^]*$/, text));
		return [
			['Opening pair, from an edit to the first picture', opening[0], 's', 2],
			['The same, until it has settled', opening[1], 's', 6],
			['From a click on a bridge to the first picture', masked[0], 's'],
			['The same, until it has settled', masked[1], 's'],
			['Tab memory until then', openingPeak, 'GB', 0.9],
			[`A case of ${text.split(/\s+/).length} words, to the first picture`, long[0], 's'],
			['The same, until it has settled, which waits for the check of its gap', long[1], 's'],
			['Tab memory with that case', await peakMemory(), 'GB', 0.9]
		];
	} finally {
		await close();
	}
}
