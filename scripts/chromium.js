import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** A full Chromium, since Playwright's headless shell has no WebGPU: $CHROMIUM, one on the PATH, or Playwright's. */
export function findChromium() {
	return [process.env.CHROMIUM, findProgram('chromium'), chromium.executablePath()].find(
		(path) => path && existsSync(path)
	);
}

export function findProgram(name) {
	return (process.env.PATH ?? '')
		.split(delimiter)
		.map((folder) => join(folder, name))
		.find(existsSync);
}

/** WebGPU in software, for machines without a GPU. */
export const SOFTWARE_GPU = [
	'--enable-unsafe-webgpu',
	'--use-webgpu-adapter=swiftshader',
	'--enable-unsafe-swiftshader'
];

/** Opens every page of a Playwright context as for someone who has seen the guide and has asked for more tools. */
export const skipFirstVisit = (context) =>
	context.addInitScript(() => {
		try {
			localStorage['bias-biopsy guide'] ??= 'seen';
			localStorage['bias-biopsy tools'] ??= 'all';
		} catch {
			// A blank page has no storage.
		}
	});
