// Makes the README's animation by walking through the guide on the real page: npm run animate
// It needs ffmpeg on the PATH. The model's download is held back, so every number comes from the gallery's recording.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.js';
import { serve } from './serve.js';

const OUTPUT = 'docs/playground.gif';
/** In seconds: one frame of a movement, and the rest after it. */
const [FRAME, READING] = [0.08, 3.5];
const PRESSES = ['woman', /^Next/, /^Next/, /^Switch off/, /^Next/];
/** One palette without dithering keeps the text sharp and the file small. */
const FILTER = 'split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none:diff_mode=rectangle';

const folder = mkdtempSync(join(tmpdir(), 'biopsy-frames-'));
const frames = [];

async function shoot(page, seconds) {
	const file = `${frames.length}.png`;
	await page.screenshot({ path: join(folder, file) });
	frames.push(`file ${file}\nduration ${seconds}`);
}

/** Holds the page's animations and moves them on frame by frame, so that a slow machine makes the same film. */
async function film(page) {
	const moving = await page.evaluateHandle(() => document.getAnimations());
	const length = await moving.evaluate((all) => {
		for (const each of all) each.pause();
		return Math.max(0, ...all.map(({ effect }) => effect.getComputedTiming().endTime));
	});
	for (let time = 1000 * FRAME; time < length; time += 1000 * FRAME) {
		await moving.evaluate((all, now) => all.forEach((each) => (each.currentTime = now)), time);
		await shoot(page, FRAME);
	}
	await moving.evaluate((all) => all.forEach((each) => each.finish()));
	await shoot(page, READING);
}

const server = await serve({ ready: false });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
	const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
	await page.context().route('**/weights/**', () => {});
	// At this rate no animation ends before it is held.
	const devTools = await page.context().newCDPSession(page);
	await page.goto(server.url);
	await devTools.send('Animation.setPlaybackRate', { playbackRate: 0.01 });
	await page.getByRole('button', { name: /^L23H5/ }).waitFor();
	await film(page);
	for (const name of PRESSES) {
		await page.getByRole('region', { name: 'Guide' }).getByRole('button', { name }).click();
		await film(page);
	}
	// ffmpeg gives the last frame its duration only if another follows.
	await shoot(page, FRAME);
	const list = join(folder, 'frames.txt');
	writeFileSync(list, frames.join('\n'));
	const options = ['-filter_complex', FILTER, '-fps_mode', 'vfr'];
	execFileSync('ffmpeg', ['-y', '-v', 'error', '-f', 'concat', '-i', list, ...options, OUTPUT]);
	console.log(`${OUTPUT}: ${frames.length} frames, ${Math.round(statSync(OUTPUT).size / 1000)} kB`);
} finally {
	await browser.close();
	await server.stop();
	rmSync(folder, { recursive: true });
}
