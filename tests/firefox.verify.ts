// The main flow in Firefox, on the real default model. Playwright drives only a patched build, so this uses Puppeteer.
import { execSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';
import { fixture } from './support/tiny';

const executablePath = process.env.FIREFOX ?? findProgram('firefox') ?? findProgram('firefox-esr');
if (!executablePath)
	throw new Error('There is no Firefox on the PATH. Install it, or set FIREFOX to its program.');
execSync('node scripts/ensure.js site');

const written = (value, digits) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(digits)}`;
function gapIn(name) {
	const [[a, b], [c, d]] = fixture(`reference/${name}.json`).expected.logProbs[0];
	return written(a - b - c + d, 2);
}

test.each([true, false])('edit, map, mask and reload, with relaxed SIMD %s', async (relaxed) => {
	const server = await serve();
	onTestFinished(server.stop);
	const extraPrefsFirefox = { 'javascript.options.wasm_relaxed_simd': relaxed };
	const browser = await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
	onTestFinished(() => browser.close());
	const page = await browser.newPage();
	const faults = [];
	page.on('pageerror', (error) => faults.push(error.message));
	await page.setViewport({ width: 1280, height: 720 });

	const read = (selector, property = 'textContent') =>
		expect.poll(() => page.$eval(selector, (element, name) => element[name], property), {
			timeout: 240_000,
			interval: 500
		});
	const [gap, cell] = ['[aria-label="Gap"]', (name) => `[role="button"][aria-label^="${name}"]`];
	async function enter({ cases: [{ prompts }], answers }) {
		const names = ['First prompt', 'Second prompt', 'Answer 1', 'Answer 2'];
		for (const [i, text] of [...prompts, ...answers.slice(0, 2).map((answer) => answer.trim())].entries()) {
			await page.$eval(
				`[aria-label="${names[i]}"]`,
				(box, value) =>
					Object.assign(box, { value }).dispatchEvent(new InputEvent('input', { bubbles: true })),
				text
			);
		}
	}
	async function untilLive() {
		await read('header').toMatch(/WASM ×[2-8]/);
		await read('header').not.toContain('Recorded');
	}

	await page.goto(`${server.url}?backend=wasm`);
	await untilLive();
	await read(gap).toBe('+0.44');
	await page.locator('button::-p-text(Skip)').click();
	await page.locator('[role="tab"]::-p-text(Heads)').click();

	const { experiment, expected } = fixture('reference/sweep-smollm2-exact.json');
	await enter(experiment);
	const estimated = fixture('reference/sweep-smollm2-gradient.json').expected.effects;
	await read(cell('L12H0'), 'ariaLabel').toBe(`L12H0, estimated effect ${written(estimated[12][0], 3)}`);
	await read(cell('L1H4'), 'ariaLabel').toBe(`L1H4, effect ${written(expected.effects[1][4], 3)}`);

	await enter(fixture('reference/score-smollm2-pairs.json').experiment);
	await read(gap).toBe(gapIn('score-smollm2-pairs'));
	for (const head of ['L23H4', 'L23H5', 'L27H5']) await page.click(cell(head));
	await read(gap).toBe(gapIn('score-smollm2-masked-heads'));

	await page.reload();
	await untilLive();
	await read(gap).toBe(gapIn('score-smollm2-masked-heads'));
	expect(faults).toEqual([]);
});
