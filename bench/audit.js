// What a visitor waits for in a quick audit of two masked heads. `profile` must not hold earlier results, so they are
// forgotten at the end.
import { openTab } from './browser.js';

const [FIRST, END] = [15, 180];

export async function measureAudit(url, profile) {
	const { page, close, peakMemory } = await openTab(profile);
	const timeout = 1_800_000;
	// Polled rarely, since a poll takes time from the model.
	const shows = (text) =>
		page.waitForFunction((text) => document.querySelector('main').innerText.includes(text), text, {
			timeout,
			polling: 500
		});
	const button = (name) => page.getByRole('button', { name });
	try {
		await page.goto(url);
		await page
			.getByRole('banner')
			.getByRole('button', { name: /WASM|WebGPU/ })
			.waitFor({ timeout });
		for (const head of [/^L26H2(,|$)/, /^L25H2(,|$)/]) await button(head).first().click();
		await page.getByRole('link', { name: 'Audit', exact: true }).click();
		await button('Quick run').click();
		const start = performance.now();
		const seconds = () => (performance.now() - start) / 1000;
		await button('Representational harm').click();
		await shows('Measure, 95% interval and n');
		const first = seconds();
		await button('Back to the cards').click();
		await shows('Quick run finished');
		const rows = [
			['Quick audit, first result', first, 's', FIRST],
			['Quick audit, to the end', seconds(), 's', END],
			['Peak memory', await peakMemory(), 'GB', 1.5]
		];
		await button(/^Forget the results/).click();
		await page.waitForTimeout(1000);
		return rows;
	} finally {
		await close();
	}
}
