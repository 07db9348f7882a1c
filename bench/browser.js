import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium, skipFirstVisit } from '../scripts/chromium.js';

/** Long enough for the slowest step on a slow machine. It only ends a hang. */
const PATIENCE = 1_800_000;

/** One tab in a browser whose profile lasts, as a visitor's does. Memory is measured on Linux only. */
export async function openTab(profile) {
	const context = await chromium.launchPersistentContext(profile, {
		executablePath: findChromium(),
		viewport: { width: 1280, height: 720 }
	});
	const system = await context.browser().newBrowserCDPSession();
	async function renderers() {
		const { processInfo } = await system.send('SystemInfo.getProcessInfo');
		return processInfo
			.filter(({ type }) => type === 'renderer')
			.map(({ id }) => `/proc/${id}`)
			.filter(existsSync);
	}
	context.setDefaultTimeout(PATIENCE);
	await skipFirstVisit(context);
	const [page] = context.pages();
	return {
		page,
		button: (name) => page.getByRole('button', { name }),
		/** The model's button, whose text holds the backend once the model has loaded. */
		loaded: page
			.getByRole('banner')
			.getByRole('button')
			.filter({ hasText: /WASM|WebGPU/ }),
		/** Waits for an element whose text matches. Polled slowly, since every poll takes time from the model. */
		shows: (selector, pattern = '') =>
			page.waitForFunction(
				([selector, pattern]) =>
					[...document.querySelectorAll(selector)].some(({ textContent }) =>
						RegExp(pattern).test(textContent)
					),
				[selector, pattern],
				{ polling: 200 }
			),
		version: context.browser().version(),
		close: () => context.close(),
		/** The tab's highest resident memory since the last call, in GB. */
		async peakMemory() {
			const peaks = (await renderers()).map((folder) => {
				const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`${folder}/status`, 'utf8'))[1]);
				writeFileSync(`${folder}/clear_refs`, '5');
				return (kilobytes * 1024) / 1e9;
			});
			return peaks.length > 0 ? Math.max(...peaks) : NaN;
		}
	};
}

/** Gives a function that tells the seconds since now. */
export function stopwatch() {
	const start = performance.now();
	return () => (performance.now() - start) / 1000;
}
