import type { Backend } from '$lib/model/backends/backend';
import { wasmBackend } from '$lib/model/backends/wasm/backend';

/** More than one thread needs a page that is cross-origin isolated. */
export function cpuBackend(threads: number): Backend {
	return wasmBackend({
		threads,
		startHelper: (order) =>
			new Promise((resolve, reject) => {
				const worker = new Worker(new URL('./helper-thread.ts', import.meta.url), { type: 'module' });
				worker.onmessage = () => resolve(() => worker.terminate());
				worker.onerror = ({ message }) =>
					reject(new Error(message || 'a thread’s script could not be loaded'));
				worker.postMessage(order);
			})
	});
}
