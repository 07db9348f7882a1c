import { once } from 'node:events';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { InputError, messageOf } from '$lib/experiment/errors';
import { MAX_THREADS, type Backend } from '$lib/model/backends/backend';
import { onnxBackend } from '$lib/model/backends/onnx/backend';
import type { OnnxRuntime } from '$lib/model/backends/onnx/session';
import { wasmBackend } from '$lib/model/backends/wasm/backend';
import { help, type HelperOrder } from '$lib/model/backends/wasm/helper';
import { hasRelaxedSimd, type StopHelper } from '$lib/model/backends/wasm/machine';
import type { Model } from '$lib/model/model';
import { oneOf, wholeNumber } from './command';

export const BACKENDS = ['wasm', 'native'];
const DEFAULT_THREADS = Math.min(MAX_THREADS, availableParallelism());

export function threadsOf(flag: string | undefined, name = '--threads'): number {
	return flag === undefined ? DEFAULT_THREADS : wholeNumber(name, flag, 1, 64);
}

export async function nodeBackend(backend: string, threads: number = DEFAULT_THREADS): Promise<Backend> {
	if (oneOf('backend', backend, BACKENDS) === 'wasm')
		return wasmBackend({ threads, startHelper, relaxed: useRelaxedSimd() });
	process.env.ORT_DISABLE_TELEMETRY = '1';
	try {
		const ort: OnnxRuntime = createRequire(import.meta.url)('onnxruntime-node');
		// Each native session has threads of its own. If they spin, the idle ones starve the one with work.
		const extra = { session: { intra_op: { allow_spinning: '0' } } };
		return onnxBackend(ort, { executionProviders: ['cpu'], intraOpNumThreads: threads, extra }, 128);
	} catch (error) {
		const cause = messageOf(error).split('\n')[0];
		throw new InputError(
			`onnxruntime-node cannot be loaded (${cause}). Run "npm install --ignore-scripts onnxruntime-node" where bias-biopsy is installed, or use --backend wasm.`
		);
	}
}

/** Node does not count memory that threads share, so it would not collect one model's before the next is loaded. */
export async function makeRoomForNextModel(finished: Model): Promise<void> {
	await finished.engine.release();
	setFlagsFromString('--expose-gc');
	runInNewContext('gc')();
}

function useRelaxedSimd(): boolean {
	const { BIOPSY_SIMD = 'relaxed' } = process.env;
	if (oneOf('BIOPSY_SIMD', BIOPSY_SIMD, ['relaxed', 'plain']) === 'plain') return false;
	// Node 20 has it behind this flag. Later versions have it on, and would complain of the flag.
	if (!hasRelaxedSimd()) setFlagsFromString('--experimental-wasm-relaxed-simd');
	return hasRelaxedSimd();
}

async function startHelper(order: HelperOrder): Promise<StopHelper> {
	const script = `import('node:worker_threads').then(({ workerData, parentPort }) => (${help})(workerData, () => parentPort.postMessage('ready')))`;
	const worker = new Worker(script, { eval: true, workerData: order });
	await once(worker, 'message');
	// The command may end while its threads wait for work.
	worker.unref();
	return () => worker.terminate();
}
