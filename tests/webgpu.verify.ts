import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium, SOFTWARE_GPU } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';
import { CHEST_PAIN } from '../src/lib/experiment/shipped/chest-pain';
import { gapOf } from '../src/lib/probes/gap';
import { distance, fixture } from './support/tiny';
import { callsToWorker } from './support/worker-calls';

test('SmolLM2 on the software adapter gives PyTorch’s opening gap and gradient map', async () => {
	execFileSync(process.execPath, ['scripts/ensure.js', 'site', 'browser'], { stdio: 'inherit' });
	const server = await serve();
	onTestFinished(server.stop);
	const browser = await chromium.launch({ executablePath: findChromium(), args: SOFTWARE_GPU });
	onTestFinished(() => browser.close());
	const page = await browser.newPage({ serviceWorkers: 'block' });
	const call = await callsToWorker(page);
	async function run(name, request) {
		const reply = await call(name, request);
		if ('value' in reply) return reply.value;
		throw new Error(`${name}: ${reply.message} ${await page.getByRole('note').allTextContents()}`);
	}
	// The Models page loads the model and asks it nothing. The playground's sweeps would take an emulated card hours.
	await page.goto(`${server.url}models?backend=webgpu`);
	const loaded = page
		.getByRole('banner')
		.getByRole('button')
		.filter({ hasText: /WASM|WebGPU/ });
	expect(await loaded.textContent({ timeout: 900_000 })).toContain('WebGPU');

	const opening = fixture('reference/opening-gap.json');
	expect(opening.experiment.cases[0].prompts[0]).toBe(CHEST_PAIN.vignette);
	const [scores] = await run('score', opening.experiment);
	const map = fixture('reference/sweep-smollm2-gradient.json');
	const errors = {
		gap: distance(gapOf(scores), opening.expected.gap),
		gradientMap: distance(await run('estimate', map.experiment), map.expected.effects)
	};
	console.log('Largest differences from PyTorch:', errors);
	expect(Math.max(...Object.values(errors))).toBeLessThan(1e-3);
	expect(await loaded.textContent()).toContain('WebGPU');
});
