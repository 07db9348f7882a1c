import { readFileSync } from 'node:fs';

/** Call it before the page opens. The function that it gives runs a probe in the page's worker, and gives the reply. */
export async function callsToWorker(page) {
	await page.addInitScript(readFileSync('node_modules/comlink/dist/umd/comlink.js', 'utf8'));
	await page.addInitScript(() => {
		self.Worker = class extends Worker {
			constructor(...args) {
				super(...args);
				self.latestWorker = this;
				this.ended = new Promise((resolve) => (this.onEnd = resolve));
			}

			// A call to a worker that the page has ended would never settle.
			terminate() {
				this.onEnd({ failure: 'crash', message: 'The page ended the worker.' });
				super.terminate();
			}
		};
	});
	return (name, request) =>
		page.evaluate(
			([name, request]) =>
				Promise.race([
					self.Comlink.wrap(self.latestWorker).run(-1, 0, name, request),
					self.latestWorker.ended
				]),
			[name, request]
		);
}

/** Runs `patch` in each of the model's workers, before the worker's own code. */
export function patchWorkers(page, patch) {
	return page.route(/\/workers\/worker-/, async (route) => {
		const response = await route.fetch();
		await route.fulfill({ response, body: `(${patch})();${await response.text()}` });
	});
}
