// What an audience waits for after each click in the example talk.
import { openTab } from './browser.js';

/** The key, what it leads to, the slide's label once it is done, and the aim in milliseconds. */
const STEPS = [
	['PageDown', 'The swap', 'Live', 300],
	['PageDown', 'The stored sweep', 'sweep', 2000],
	['PageDown', 'Three masks, from layer 1', 'Live', 300],
	['3', 'Two masks, from layer 25', 'Live', 300],
	['PageDown', 'Three random heads', 'Live', 300]
];

/** Runs in the page: from the key to the frame after the slide is whole. */
async function timeKey([key, label]) {
	const start = performance.now();
	const stage = document.querySelector('dialog');
	stage.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
	do await new Promise(requestAnimationFrame);
	while (stage.querySelector('[aria-busy=true]') || !stage.textContent.includes(label));
	return performance.now() - start;
}

export async function measurePresent(url, profile) {
	const { page, close } = await openTab(profile);
	try {
		await page.goto(new URL('present', url).href);
		await page.getByRole('button', { name: 'Present', exact: true }).click();
		await page.getByText('Live', { exact: true }).waitFor();
		const rows = [];
		for (const [key, name, label, aim] of STEPS) {
			// A speaker talks between clicks, and the bars come to rest.
			await page.waitForTimeout(1000);
			rows.push([name, await page.evaluate(timeKey, [key, label]), 'ms', aim]);
		}
		return rows;
	} finally {
		await close();
	}
}
