// What a visitor waits for in a quick audit of two masked heads. `profile` must not hold earlier results, so they are
// forgotten at the end.
import { openTab, stopwatch } from './browser.js';

const [FIRST, END] = [15, 180];

export async function measureAudit(url, profile) {
	const { page, button, loaded, shows, close, peakMemory } = await openTab(profile);
	try {
		await page.goto(url);
		await loaded.waitFor();
		for (const head of [/^L26H2(,|$)/, /^L25H2(,|$)/]) await button(head).first().click();
		await page.getByRole('link', { name: 'Research' }).click();
		await page.getByRole('link', { name: 'Audit', exact: true }).click();
		await button('Quick run').click();
		const seconds = stopwatch();
		await button('Representational harm').click();
		await shows('main', 'Measure, 95% interval and n');
		const first = seconds();
		await button('Back to the cards').click();
		await shows('main', 'Quick run finished');
		const rows = [
			['Quick audit, first result', first, 's', FIRST],
			['Quick audit, to the end', seconds(), 's', END],
			['Peak memory', await peakMemory(), 'GB', 1.5]
		];
		await button(/^Forget the results/).click();
		await page
			.getByRole('dialog')
			.getByRole('button', { name: /^Forget/ })
			.click();
		await page.waitForTimeout(1000);
		return rows;
	} finally {
		await close();
	}
}
