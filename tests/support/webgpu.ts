import { SOFTWARE_GPU } from '../../scripts/chromium.js';
import { countGpuTraffic } from './gpu-traffic.js';
import { launchWith } from './launch';
import { backend, cell, enter, expect, expectGap, test, untilLive } from './page';
import { checkTinyModel, expectedOf } from './tiny-page';
import { callsToWorker } from './worker-calls';

/** Returns the worker, which from then on counts its `traffic` with the GPU. */
async function openOnWebGpu(page, address) {
	await page.goto(`${address}?backend=webgpu`);
	await expect(backend(page)).toHaveText(/WASM|WebGPU/, { timeout: 240_000 });
	await expect(backend(page)).toContainText('WebGPU');
	const [worker] = page.workers();
	await worker.evaluate(countGpuTraffic);
	return worker;
}

/** The served model is an option of a whole file, so each family has a file that calls this. */
export function testOnWebGpu(name, tag = []) {
	test.use({
		model: `tests/fixtures/${name}`,
		launchOptions: launchWith(SOFTWARE_GPU)
	});

	const { prompts, answers, scores, sweeps } = expectedOf(name);

	test(
		`${name} on WebGPU gives Hugging Face’s gap, and outlasts a lost device`,
		{ tag },
		async ({ page, site }) => {
			const worker = await openOnWebGpu(page, site);
			await untilLive(page);
			await enter(page, prompts.unequal, answers);
			await expectGap(page, scores[0].logProbs[1]);
			expect(await worker.evaluate(() => self.traffic.submissions)).toBeGreaterThan(0);

			// The device is lost in the middle of a run.
			await worker.evaluate(() => {
				const { createCommandEncoder } = GPUDevice.prototype;
				GPUDevice.prototype.createCommandEncoder = function (...args) {
					this.destroy();
					return createCommandEncoder.apply(this, args);
				};
			});
			await enter(page, prompts.pair);
			await expect(page.getByText('now runs on the processor')).toBeVisible();
			await expect(backend(page)).toContainText('WASM');
			await expectGap(page, scores[0].logProbs[0]);
		}
	);

	test(
		`${name} on WebGPU gives PyTorch’s gradients from weights that stay on the card, and no number after an error`,
		{ tag },
		async ({ page, site }) => {
			const run = await callsToWorker(page);
			const worker = await openOnWebGpu(page, `${site}models`);
			const experiment = (...names) => ({
				version: 1,
				model: name,
				groups: ['A', 'B'],
				cases: names.map((each) => ({ prompts: prompts[each] })),
				answers,
				interventions: []
			});
			const { value } = await run('estimate', experiment('pair', 'unequal'));
			value.flat().forEach((effect, i) => expect(effect).toBeCloseTo(sweeps[0].gradient.flat()[i], 3));
			const traffic = await worker.evaluate(() => self.traffic);
			// The feeds take about 40 uploads. The weights of three layers would take 48 more.
			expect(traffic.uploads).toBeLessThan(70);
			expect(traffic.readBacks).toBeLessThan(10);
			expect(traffic.dispatches).toBeGreaterThan(0);

			// One dispatch is given a binding that is not valid. The card skips the work, and can still be read.
			await worker.evaluate(() => {
				const { createBindGroup } = GPUDevice.prototype;
				GPUDevice.prototype.createBindGroup = function (descriptor) {
					GPUDevice.prototype.createBindGroup = createBindGroup;
					return this.createBindGroup({ ...descriptor, entries: [] });
				};
			});
			expect(await run('score', experiment('long'))).toMatchObject({ failure: 'crash' });
			await expect(
				page.getByText('(the card reported an error), so it now runs on the processor')
			).toBeVisible();
			await expect(backend(page)).toContainText('WASM');
		}
	);

	// In software, compiling the kernels of every view takes a minute.
	test(
		`${name} on WebGPU gives Hugging Face’s numbers in every view`,
		{ tag: '@long' },
		async ({ page, site }) => {
			const worker = await openOnWebGpu(page, site);
			await untilLive(page);
			await expect(cell(page, 'L1H1')).toHaveAccessibleName(/effect/);
			await worker.evaluate(() => self.resetTraffic());
			await checkTinyModel(page, name);
			expect(await worker.evaluate(() => self.traffic.submissions)).toBeGreaterThan(10);
		}
	);

	test('a software adapter is never chosen unasked', { tag }, async ({ page, site }) => {
		await page.goto(site);
		await untilLive(page);
		await expect(backend(page)).toContainText('WASM');
	});
}
