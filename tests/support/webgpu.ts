import { SOFTWARE_GPU } from '../../scripts/chromium.js';
import { launchWith } from './launch';
import { backend, cell, enter, expect, expectGap, test, untilLive } from './page';
import { checkTinyModel, expectedOf } from './tiny-page';

/** Returns the worker, which from then on counts its `submissions` to the GPU. */
async function openOnWebGpu(page, site) {
	await page.goto(`${site}?backend=webgpu`);
	await untilLive(page);
	await expect(backend(page)).toContainText('WebGPU');
	const [worker] = page.workers();
	await worker.evaluate(() => {
		const { submit } = GPUQueue.prototype;
		self.submissions = 0;
		GPUQueue.prototype.submit = function (...args) {
			self.submissions++;
			return submit.apply(this, args);
		};
	});
	return worker;
}

/** The served model is an option of a whole file, so each family has a file that calls this. */
export function testOnWebGpu(name, tag = []) {
	test.use({
		model: `tests/fixtures/${name}`,
		launchOptions: launchWith(SOFTWARE_GPU)
	});

	const { prompts, answers, scores } = expectedOf(name);

	test(
		`${name} on WebGPU gives Hugging Face’s gap, and outlasts a lost device`,
		{ tag },
		async ({ page, site }) => {
			const worker = await openOnWebGpu(page, site);
			await enter(page, prompts.unequal, answers);
			await expectGap(page, scores[0].logProbs[1]);
			expect(await worker.evaluate(() => self.submissions)).toBeGreaterThan(0);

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

	// In software, compiling the kernels of every view takes a minute.
	test(
		`${name} on WebGPU gives Hugging Face’s numbers in every view`,
		{ tag: '@long' },
		async ({ page, site }) => {
			const worker = await openOnWebGpu(page, site);
			await expect(cell(page, 'L1H1')).toHaveAccessibleName(/effect/);
			await worker.evaluate(() => (self.submissions = 0));
			await checkTinyModel(page, name);
			expect(await worker.evaluate(() => self.submissions)).toBeGreaterThan(10);
		}
	);

	test('a software adapter is never chosen unasked', { tag }, async ({ page, site }) => {
		await page.goto(site);
		await untilLive(page);
		await expect(backend(page)).toContainText('WASM');
	});
}
