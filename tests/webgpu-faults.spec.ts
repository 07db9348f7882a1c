import { SOFTWARE_GPU } from '../scripts/chromium.js';
import { launchWith } from './support/launch';
import { backend, button, expect, test } from './support/page';
import { patchWorkers } from './support/worker-calls';

test.use({
	model: 'tests/fixtures/llama-f16',
	launchOptions: launchWith(SOFTWARE_GPU),
	// onnxruntime ends its report of an error with a line that only resets the terminal's colour.
	expectedNoise: /WebGPU|Buffer usages|\[Device\]\.CreateBuffer|^.\[m$/
});

async function expectFallback(page, cause) {
	await expect(page.getByText(`(the card ${cause}), so it now runs on the processor`)).toBeVisible();
	await expect(backend(page)).toContainText('WASM');
}

test(
	'an error that the card reports while nothing runs moves the model to WASM',
	{ tag: '@long' },
	async ({ page, site }) => {
		await patchWorkers(page, () => {
			const { requestDevice } = GPUAdapter.prototype;
			GPUAdapter.prototype.requestDevice = async function (...args) {
				return (self.device = await requestDevice.apply(this, args));
			};
		});
		await page.goto(`${site}models?backend=webgpu`);
		await expect(backend(page)).toContainText('WebGPU');
		await page.workers()[0].evaluate(() => {
			self.device.createBuffer({ size: 4, usage: 0 });
			self.device.queue.submit([]);
		});
		await expectFallback(page, 'reported an error');
	}
);

test(
	'a card that runs out of memory while the weights load is left',
	{ tag: '@long' },
	async ({ page, site }) => {
		await patchWorkers(page, () => {
			const [{ postMessage }, { createBuffer }] = [MessagePort.prototype, GPUDevice.prototype];
			let chosen = false;
			MessagePort.prototype.postMessage = function (message, ...rest) {
				chosen ||= JSON.stringify(message).includes('"onGpu":true');
				return postMessage.call(this, message, ...rest);
			};
			GPUDevice.prototype.createBuffer = function (...args) {
				const { maxTextureDimension2D: side, maxTextureArrayLayers: layers } = this.limits;
				// Valid, but a quarter of a terabyte at the least, which is refused outright.
				if (chosen) this.createTexture({ size: [side, side, layers], format: 'rgba32float', usage: 2 });
				return createBuffer.apply(this, args);
			};
		});
		await page.goto(`${site}models?backend=webgpu`);
		await expectFallback(page, 'ran out of memory');
	}
);

test(
	'a slow card loses to the processor, is not tried again, and can still be compared',
	{ tag: '@long' },
	async ({ page, site }) => {
		const disguise = () => {
			Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false });
			for (const name of ['architecture', 'description'])
				Object.defineProperty(GPUAdapterInfo.prototype, name, { value: 'pretend' });
		};
		// On this clock, a read-back takes a minute.
		const slowDown = () => {
			const [{ mapAsync }, now] = [GPUBuffer.prototype, performance.now.bind(performance)];
			let waited = 0;
			performance.now = () => now() + waited;
			GPUBuffer.prototype.mapAsync = function (...args) {
				waited += 60_000;
				return mapAsync.apply(this, args);
			};
		};
		await page.addInitScript(disguise);
		await patchWorkers(page, `() => { (${disguise})(); (${slowDown})(); }`);
		await page.goto(`${site}models`);
		await expect(page.getByText('The graphics card was no faster in a short test')).toBeVisible();
		await expect(backend(page)).toContainText('WASM');

		const requests = [];
		page.on('request', (request) => requests.push(request.url()));
		await page.reload();
		await expect(page.getByText('The graphics card was no faster in an earlier test')).toBeVisible();
		const fetchedRuntime = () => requests.some((url) => /asyncify.*\.wasm$/.test(url));
		expect(fetchedRuntime()).toBe(false);

		await button(page, 'Run the benchmark').click();
		await button(page, 'Switch to the graphics card and run').click();
		await expect(page.getByRole('columnheader', { name: 'Graphics card' })).toBeVisible();
		await expect(page.getByRole('row', { name: /^Score a pair of prompts( [\d.]+ m?s){2}$/ })).toBeVisible();
		await button(page, 'Stop').click();
		await expect(button(page, 'Switch to the processor and run')).toBeVisible();
		expect(fetchedRuntime()).toBe(true);
	}
);
