import { findChromium, SOFTWARE_GPU } from '../../scripts/chromium.js';
import { backend, cell, expect, test, untilLive } from './page';
import { checkTinyModel } from './tiny-page';

/** The served model is an option of a whole file, so each family has a file that calls this. */
export function testOnWebGpu(name) {
	test.use({
		model: `tests/fixtures/${name}`,
		launchOptions: { executablePath: findChromium(), args: SOFTWARE_GPU }
	});

	test(`${name} on WebGPU gives Hugging Face’s numbers`, async ({ page, site }) => {
		await page.goto(`${site}?backend=webgpu`);
		await untilLive(page);
		await expect(backend(page)).toContainText('WebGPU');
		await expect(cell(page, 'L1H1')).toHaveAccessibleName(/effect/);

		const [worker] = page.workers();
		await worker.evaluate(() => {
			const { submit } = GPUQueue.prototype;
			self.submissions = 0;
			GPUQueue.prototype.submit = function (...args) {
				self.submissions++;
				return submit.apply(this, args);
			};
		});
		await checkTinyModel(page, name);
		expect(await worker.evaluate(() => self.submissions)).toBeGreaterThan(10);
	});

	test('a software adapter is never chosen unasked', async ({ page, site }) => {
		await page.goto(site);
		await untilLive(page);
		await expect(backend(page)).toContainText('WASM');
	});
}
