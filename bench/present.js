// What an audience waits for after each click in the example talk.
import { openTab } from './browser.js';

/** The key, what it leads to, the slide's label once it is done, and the aim in milliseconds. */
const STEPS = [
	['PageDown', 'The swap', 'Live', 300],
	['PageDown', 'The stored groups', 'Recorded', 2000],
	['PageDown', 'The stored check', 'Recorded', 2000],
	['PageDown', 'The stored route', 'Recorded', 2000],
	['PageDown', 'Three masks, from layer 21', 'Live', 300],
	['3', 'Two masks, from layer 21', 'Live', 300],
	['PageDown', 'Three random heads', 'Live', 300]
];

/** Runs in the page: from the key to the frame that shows the gap, and to the one that shows its price too. */
async function timeKey([key, label]) {
	const start = performance.now();
	const stage = document.querySelector('dialog');
	stage.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
	const times = [];
	for (const busy of ['[aria-label=Gap][aria-busy=true]', '[aria-busy=true]']) {
		do await new Promise(requestAnimationFrame);
		while (stage.querySelector(busy) || !stage.textContent.includes(label));
		times.push(performance.now() - start);
	}
	return times;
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
			const [gap, price] = await page.evaluate(timeKey, [key, label]);
			rows.push([name, gap, 'ms', aim], [`${name}, with any price`, price, 'ms', aim]);
		}
		return rows;
	} finally {
		await close();
	}
}
