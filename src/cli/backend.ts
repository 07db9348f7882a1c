import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { InputError, messageOf } from '$lib/experiment/errors';
import { MAX_THREADS, type Backend } from '$lib/model/backends/backend';
import { onnxBackend, type OnnxRuntime } from '$lib/model/backends/onnx/backend';
import { oneOf, wholeNumber } from './command';

export const BACKENDS = ['wasm', 'native'];
const DEFAULT_THREADS = Math.min(MAX_THREADS, availableParallelism());

export function threadsOf(flag: string | undefined): number {
	return flag === undefined ? DEFAULT_THREADS : wholeNumber('--threads', flag, 1, 64);
}

export async function nodeBackend(backend: string, threads: number = DEFAULT_THREADS): Promise<Backend> {
	if (oneOf('backend', backend, BACKENDS) === 'wasm') {
		// By default V8 spends two seconds optimising onnxruntime's start-up code, which runs once. With this
		// threshold it optimises only the kernels, and they run as fast.
		setFlagsFromString('--wasm-tiering-budget=100000000');
		// Under Node this entry is the WASM build that the browser runs; the /wasm entry does not load there.
		const ort = await import('onnxruntime-web');
		ort.env.wasm.numThreads = threads;
		return onnxBackend(ort, { executionProviders: ['wasm'] }, 64);
	}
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
