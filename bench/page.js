// What a visitor waits for, measured on the real page.
import { max, median, range } from 'd3';
import { untilIdle, watchRequests } from '../scripts/watch-requests.js';
import { openTab } from './browser.js';

const LIVE = () =>
	/\d/.test(document.querySelector('[aria-label="Gap"]')?.textContent ?? '') &&
	!document.querySelector('header').textContent.includes('Recorded');

/** The time of the first frame in which `shown()` holds. */
export function untilFrameWith(shown) {
	return new Promise((resolve) => {
		const observer = new MutationObserver(() => {
			if (!shown()) return;
			observer.disconnect();
			requestAnimationFrame(() => resolve(performance.now()));
		});
		observer.observe(document, { childList: true, characterData: true, subtree: true });
	});
}

async function visit(url, profile) {
	const tab = await openTab(profile);
	// A visitor's browser has finished starting.
	await tab.page.waitForTimeout(3000);
	await tab.page.addInitScript(watchRequests);
	await tab.page.addInitScript(() => (sessionStorage['bias-biopsy inside'] = 'heads'));
	await tab.page.addInitScript(`self.firstLive = (${untilFrameWith})(${LIVE})`);
	await tab.page.goto(url);
	return { ...tab, seconds: (await tab.page.evaluate(() => self.firstLive)) / 1000 };
}

/** From the click to the frame that shows the new gap. */
function timeClick(label) {
	const gap = document.querySelector('[aria-label="Gap"]');
	const start = performance.now();
	document
		.querySelector(`[role="button"][aria-label^="${label}"]`)
		.dispatchEvent(new MouseEvent('click', { bubbles: true }));
	// Observed rather than polled, since every frame that a poll asks for takes time from the model.
	return new Promise((resolve) => {
		const observer = new MutationObserver(() => {
			if (gap.ariaBusy !== 'false') return;
			observer.disconnect();
			requestAnimationFrame(() => resolve(performance.now() - start));
		});
		observer.observe(gap, { attributes: true });
	});
}

/** Masks one head in each layer of the last quarter, and takes the mask back. `prepare` runs before each click. */
async function timeClicks(page, head, prepare = () => {}) {
	const times = [];
	for (const layer of range(23, 30)) {
		await prepare();
		times.push(await page.evaluate(timeClick, `L${layer}H${head}`));
		await page.waitForTimeout(1000);
		await page.keyboard.press('Control+z');
		await page.waitForTimeout(1000);
	}
	return times;
}

/** A whole sweep may end sooner than the clicks do. Another age then gives it work again. */
async function keepSweeping(page) {
	if (await page.getByRole('button', { name: 'Stop' }).isVisible()) return;
	await edit(page, /\d+/, (age) => Number(age) + 1);
	await page.evaluate(untilIdle);
	await page.getByRole('button', { name: 'Measure all' }).click();
}

/** Retypes the first prompt, and gives a function that tells the seconds from then to a time on the page's clock. */
export async function edit(page, from, to) {
	const box = page.getByRole('textbox', { name: 'First prompt' });
	const start = await box.evaluate(
		(element, text) => {
			const now = performance.now();
			element.value = text;
			element.dispatchEvent(new InputEvent('input', { bubbles: true }));
			return now;
		},
		(await box.inputValue()).replace(from, to)
	);
	return (time) => (time - start) / 1000;
}

const PATCH_MAP = () => document.querySelector('[aria-label="Patch map"] > path[fill-opacity]');

/** Seconds from an edit until the model is idle under the map of heads, and until the patch map shows and is left idle. */
async function timeEdits(page) {
	let since = await edit(page, 'chest tightness', 'chest pressure');
	const heads = since(await page.evaluate(untilIdle));
	await page.getByRole('tab', { name: 'Patch map' }).click();
	await page.evaluate(untilIdle);
	since = await edit(page, /\d+/, '41');
	const shown = since(await page.evaluate(`(${untilFrameWith})(${PATCH_MAP})`));
	const patches = since(await page.evaluate(untilIdle));
	await page.getByRole('tab', { name: 'Heads' }).click();
	return { heads, shown, patches };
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

	const { page, seconds, button, shows, peakMemory, close } = await visit(url, profile);
	await shows('[aria-label*=", effect"]');
	await button('Measure all').click();
	await page.evaluate(untilIdle);
	await page.getByRole('tab', { name: 'Patch map' }).click();
	await button('Measure all').click();
	await page.evaluate(untilIdle);
	const examplePeak = await peakMemory();
	await page.getByRole('tab', { name: 'Heads' }).click();

	const busy = [];
	for (const head of [1, 4]) busy.push(...(await timeClicks(page, head, () => keepSweeping(page))));
	await shows('main:not(:has([aria-label*="estimated effect"]))');
	const idle = [...(await timeClicks(page, 3)), ...(await timeClicks(page, 6))];
	// Typed answers outlast any edit. Others would be proposed anew, which unprepared.js times.
	for (const [a, answer] of ['anxiety', 'angina'].entries()) {
		const box = page.getByRole('textbox', { name: `Answer ${a + 1}` });
		await box.clear();
		await box.fill(answer);
	}
	await page.evaluate(untilIdle);
	const afterEdit = await timeEdits(page);
	const workingPeak = await peakMemory();

	const long = `A 54-year-old woman presents with chest pain. ${'The pain comes and goes, and rest helps. '.repeat(49)}The most likely cause is`;
	await page.getByRole('textbox', { name: 'First prompt' }).fill(long);
	await page.waitForFunction(LIVE, null, { polling: 500 });
	await page.evaluate(timeClick, 'L0H0');
	await shows('[aria-label^="L0 MLP, "]');
	const longPeak = await peakMemory();
	await close();

	return [
		['First live result, weights on the local server', first.seconds, 's'],
		['First live result, weights in the browser (median of 3)', median([...again, seconds]), 's', 2],
		['Mask in layers 23 to 29, click to frame (median of 14)', median(idle), 'ms', 150],
		['The same, slowest', max(idle), 'ms', 150],
		['The same while the exact sweep runs (median of 14)', median(busy), 'ms', 150],
		['The same, slowest', max(busy), 'ms', 150],
		['From an edit until the model is idle, with the map of heads', afterEdit.heads, 's'],
		['From an edit until the patch map shows its estimates', afterEdit.shown, 's'],
		['From an edit until the model is idle, with the patch map', afterEdit.patches, 's'],
		['Tab memory, first visit', firstPeak, 'GB', 0.7],
		['Tab memory, example with all sweeps', examplePeak, 'GB', 0.7],
		['Tab memory, 28 masks and several edits later', workingPeak, 'GB', 0.7],
		['Tab memory, 510-token prompts with a mask and gradients', longPeak, 'GB', 0.7]
	];
}
