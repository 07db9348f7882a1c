/**
 * A tiny model ends a sweep too soon for a test to act in the middle. This holds back what the worker reports of each
 * sweep of heads, and alters none of it, so that to the page the sweep is still running.
 */
export async function holdSweeps(page) {
	const worker = page.workers().find((each) => each.url().includes('/workers/worker-'));
	await worker.evaluate(() => {
		const reportsOfJob = new Map();
		const isSweep = (value) => value?.effects?.[0].length > 1;
		let [allowed, waiting] = [0, []];
		const sendWhere = (due) => {
			const sent = waiting.filter(due);
			waiting = waiting.filter((each) => !due(each));
			sent.forEach(({ send }) => send());
		};
		// Comlink sends reports through a port, and the final answer from the worker itself.
		for (const sender of [MessagePort.prototype, self]) {
			const { postMessage } = sender;
			sender.postMessage = function (message, ...rest) {
				const [job, report] = message?.argumentList?.map(({ value }) => value) ?? [];
				if (!isSweep(report) && !isSweep(message?.value?.value))
					return postMessage.call(this, message, ...rest);
				const number = report ? (reportsOfJob.get(job) ?? 0) + 1 : Infinity;
				reportsOfJob.set(job, number);
				const copy = structuredClone(message);
				waiting.push({ number, send: () => postMessage.call(this, copy) });
				sendWhere((each) => each.number <= allowed);
			};
		}
		self.allowReports = (count) => {
			allowed = count;
			sendWhere((each) => each.number <= allowed);
		};
		self.takeWaiting = () => {
			const taken = waiting.splice(0);
			return () => taken.forEach(({ send }) => send());
		};
	});
	return {
		/** Lets this many reports of each sweep through. Only `Infinity` lets a sweep end. */
		allow: (count) => worker.evaluate((count) => self.allowReports(count), count),
		/** Takes all that is held by now, and returns a function that delivers it. */
		async setAside() {
			const deliver = await worker.evaluateHandle(() => self.takeWaiting());
			return () => deliver.evaluate((send) => send());
		}
	};
}
