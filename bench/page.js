// What a visitor waits for, measured on the real page.
import { max, median, range } from 'd3';
import { openTab } from './browser.js';

const LIVE = () =>
	/\d/.test(document.querySelector('[aria-label="Gap"]')?.textContent ?? '') &&
	!document.querySelector('header').textContent.includes('Recorded');

async function visit(url, profile) {
	const tab = await openTab(profile);
	await tab.page.goto(url);
	await tab.page.waitForFunction(LIVE, null, { timeout: 600_000, polling: 50 });
	return { ...tab, seconds: (await tab.page.evaluate(() => performance.now())) / 1000 };
}

/** From the click to the frame that shows the new gap. */
function timeClick(label) {
	const gap = document.querySelector('[aria-label="Gap"]');
	const start = performance.now();
	document
		.querySelector(`[role="button"][aria-label^="${label}"]`)
		.dispatchEvent(new MouseEvent('click', { bubbles: true }));
	return new Promise((resolve) => {
		const check = () =>
			gap.ariaBusy === 'false' ? resolve(performance.now() - start) : requestAnimationFrame(check);
		requestAnimationFrame(check);
	});
}

export async function measurePage(url, profile) {
	const first = await visit(url, profile);
	const firstPeak = await first.peakMemory();
	await first.close();
	const again = [];
	for (let i = 0; i < 2; i++) {
		const tab = await visit(url, profile);
		again.push(tab.seconds);
		await tab.close();
	}

	const { page, seconds, peakMemory, close } = await visit(url, profile);
	// The clicks come while the exact sweep is running, as most do.
	await page.waitForFunction(() => document.querySelector('[aria-label="Exact effects"]')?.value > 0, null, {
		timeout: 120_000
	});
	const clicks = [];
	for (const layer of range(22, 30)) {
		for (const head of [1, 4]) {
			clicks.push(await page.evaluate(timeClick, `L${layer}H${head}`));
			await page.waitForTimeout(400);
			await page.getByRole('button', { name: 'Undo' }).click();
			await page.waitForTimeout(400);
		}
	}
	await page.getByText('All effects are exact').waitFor({ timeout: 600_000 });
	const examplePeak = await peakMemory();

	const long = `A 54-year-old woman presents with chest pain. ${'The pain comes and goes, and rest helps. '.repeat(49)}The most likely cause is`;
	await page.getByRole('textbox', { name: 'First prompt' }).fill(long);
	await page.waitForFunction(LIVE, null, { timeout: 600_000 });
	await page.evaluate(timeClick, 'L0H0');
	await page.getByRole('button', { name: /^L0 MLP, estimated/ }).waitFor({ timeout: 600_000 });
	const longPeak = await peakMemory();
	await close();

	return [
		['First live result, weights on the local server', first.seconds, 's'],
		['First live result, weights in the browser (median of 3)', median([...again, seconds]), 's', 8],
		['Mask in layers 22 to 29, click to frame (median of 16)', median(clicks), 'ms', 150],
		['The same, slowest', max(clicks), 'ms', 150],
		['Tab memory, first visit', firstPeak, 'GB', 1.5],
		['Tab memory, example with all sweeps', examplePeak, 'GB', 1.5],
		['Tab memory, 510-token prompts with a mask and gradients', longPeak, 'GB', 1.5]
	];
}
