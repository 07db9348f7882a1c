import type { KernelExports } from './kernels/dispatch';

export interface HelperOrder {
	module: WebAssembly.Module;
	memory: WebAssembly.Memory;
	thread: number;
}

/** All that a helper thread does. It must refer to nothing outside itself, as Node's threads are given its text. */
export function help({ module, memory, thread }: HelperOrder, ready: () => void): void {
	const kernels = new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as KernelExports;
	ready();
	try {
		kernels.serve(thread);
	} finally {
		// After a failure, the thread that called the kernel would otherwise wait for ever.
		kernels.stop();
	}
}
