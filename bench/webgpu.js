// What each workload of the Models page's benchmark asks of a GPU. These are counts, so the software adapter will do.
import { chromium } from '@playwright/test';
import { findChromium, SOFTWARE_GPU } from '../scripts/chromium.js';
import { countGpuTraffic } from '../tests/support/gpu-traffic.js';

/** Runs in the worker. Arithmetic would take an emulated card many minutes, so it is skipped, and noise is read back. */
function countByWorkload() {
	self.GPUComputePassEncoder.prototype.dispatchWorkgroups = () => self.traffic.dispatches++;
	self.GPUBuffer.prototype.getMappedRange = ((original) =>
		function (...range) {
			const reads = this.usage & self.GPUBufferUsage.MAP_READ;
			return reads
				? new Float32Array(this.size / 4).map(() => 1 + Math.random()).buffer
				: original.apply(this, range);
		})(self.GPUBuffer.prototype.getMappedRange);
	self.byWorkload = {};
	const [mark, measure] = [performance.mark.bind(performance), performance.measure.bind(performance)];
	performance.mark = (name) => (self.resetTraffic(), mark(name));
	performance.measure = (name, start) => (
		(self.byWorkload[name] ??= { ...self.traffic }),
		measure(name, start)
	);
}

export async function measureWebGpu(url) {
	const browser = await chromium.launch({ executablePath: findChromium(), args: SOFTWARE_GPU });
	try {
		const page = await browser.newPage({ serviceWorkers: 'block' });
		page.setDefaultTimeout(1_800_000);
		await page.goto(`${url}models?backend=webgpu`);
		const loaded = page
			.getByRole('banner')
			.getByRole('button')
			.filter({ hasText: /WASM|WebGPU/ });
		if (!(await loaded.textContent()).includes('WebGPU')) throw new Error('The model is not on WebGPU.');
		const worker = page.workers().find((each) => each.url().includes('/worker-'));
		await worker.evaluate(countGpuTraffic);
		await worker.evaluate(countByWorkload);
		await page.getByRole('button', { name: 'Run the benchmark' }).click();
		await page.getByRole('button', { name: 'Copy the result' }).waitFor();
		return Object.entries(await worker.evaluate(() => self.byWorkload)).flatMap(([name, traffic]) => [
			[`${name}: dispatches`, traffic.dispatches, `in ${traffic.submissions} submissions`],
			[`${name}: uploads`, traffic.uploadedBytes / 1e6, `MB in ${traffic.uploads}`],
			[`${name}: read-backs`, traffic.readBytes / 1e6, `MB in ${traffic.readBacks}`],
			[`${name}: error checks`, traffic.errorChecks, '']
		]);
	} finally {
		await browser.close();
	}
}
