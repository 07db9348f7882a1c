/**
 * For `page.addInitScript`. Notes in `window.requests` each probe that the page asks of its worker, with its `name`,
 * its `request`, whether it was `cancelled`, and the time at which it was `answered`.
 */
export function watchRequests() {
	const { postMessage } = Worker.prototype;
	window.requests = [];
	Worker.prototype.postMessage = function (message, ...rest) {
		// As comlink sends them.
		const [job, , name, request] = message.argumentList?.map(({ value }) => value) ?? [];
		if (message.path?.[0] === 'cancel') {
			const cancelled = window.requests.findLast((each) => each.job === job);
			if (cancelled) cancelled.cancelled = true;
		} else if (message.path?.[0] === 'run') {
			const noted = { job, name, request };
			window.requests.push(noted);
			const listen = ({ data }) => {
				if (data.id !== message.id) return;
				noted.answered = performance.now();
				this.removeEventListener('message', listen);
			};
			this.addEventListener('message', listen);
		}
		postMessage.call(this, message, ...rest);
	};
}

/**
 * For `page.evaluate`. Waits until every request has been answered and the page has drawn that without asking for
 * more. Gives the time of the last answer.
 */
export async function untilIdle() {
	const frame = () => new Promise(requestAnimationFrame);
	for (;;) {
		const count = window.requests.length;
		if (window.requests.every(({ answered }) => answered)) {
			await frame().then(frame);
			if (window.requests.length === count)
				return Math.max(...window.requests.map(({ answered }) => answered));
		} else await new Promise((resolve) => setTimeout(resolve, 50));
	}
}
