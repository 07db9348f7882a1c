import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';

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
	return {
		page: context.pages()[0],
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
