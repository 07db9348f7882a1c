// Whether a tab gets its memory back when the model is switched, and how long a switch takes.
import { median, range } from 'd3';
import { openTab } from './browser.js';

const MODELS = ['HuggingFaceTB/SmolLM2-135M-Instruct', 'distilbert/distilbert-base-uncased'];

export async function measureModels(url, profile, { models = MODELS, switches = 10 } = {}) {
	const { page, loaded, peakMemory, close } = await openTab(profile);
	const choose = async (model) => {
		await page.getByRole('combobox', { name: 'Model' }).selectOption(model);
		await page.getByRole('dialog').getByText('Running on').waitFor();
	};
	/** What the tab holds once an ended worker has had time to go. Reading the peak resets it to that. */
	const settled = async () => {
		await page.waitForTimeout(5000);
		await peakMemory();
		return peakMemory();
	};
	try {
		// No sweep runs on this page, so every reading is of the same state.
		await page.goto(`${url}models`);
		await loaded.click();
		await choose(models[0]);
		const before = await settled();
		const seconds = [];
		for (const i of range(1, switches + 1)) {
			const start = performance.now();
			await choose(models[i % 2]);
			if (i % 2 === 0) seconds.push((performance.now() - start) / 1000);
		}
		const peak = await peakMemory();
		const after = await settled();
		return [
			['Tab memory with the first model', before, 'GB'],
			[`The same after ${switches} switches`, after, 'GB', 1.1 * before],
			['Tab memory while switching, peak', peak, 'GB'],
			['Switch back to the first model (median)', median(seconds), 's']
		];
	} finally {
		await close();
	}
}
