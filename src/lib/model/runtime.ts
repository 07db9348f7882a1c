import type { InferenceSession, Tensor } from 'onnxruntime-web';

/** What the engine is handed by its host, so that it runs unchanged in a worker and in Node. */
export interface Runtime {
	ort: { InferenceSession: typeof InferenceSession; Tensor: typeof Tensor };
	options: InferenceSession.SessionOptions;
	/** The most rows in one call. More make better use of the weights; fewer let a click in sooner. */
	rowsPerCall: number;
	/** Awaited before each call. It may run more urgent work on the same model first, or throw to cancel. */
	pause?(): Promise<void>;
}

/** A call has a few dozen rows, too few to keep more threads busy. */
export const MAX_THREADS = 8;

export function cpuRuntime(ort: Runtime['ort']): Runtime {
	return { ort, options: { executionProviders: ['wasm'], logSeverityLevel: 3 }, rowsPerCall: 64 };
}

export function gpuRuntime(ort: Runtime['ort']): Runtime {
	return {
		ort,
		options: { executionProviders: ['webgpu'], logSeverityLevel: 3, preferredOutputLocation: 'gpu-buffer' },
		rowsPerCall: 384
	};
}

/** The values of an output, wherever it lives. The tensor is gone afterwards. */
export async function take(tensor: Tensor): Promise<Float32Array> {
	try {
		return (await tensor.getData()) as Float32Array;
	} finally {
		tensor.dispose();
	}
}
