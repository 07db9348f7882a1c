import gpuGlue from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import gpuBinary from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import { messageOf } from '$lib/experiment/errors';
import type { Architecture } from '$lib/model/architecture';
import { MAX_THREADS, type Backend } from '$lib/model/backends/backend';
import { onnxBackend } from '$lib/model/backends/onnx/backend';
import { agrees } from '$lib/model/self-check';
import { cpuBackend } from './cpu-backend';
import type { BackendChoice } from './protocol';

export interface ChosenBackend {
	backend: Backend;
	label: string;
	note?: string;
	/** On WebGPU: settles when the device that is in use now is lost. */
	lost?(): Promise<unknown>;
}

export async function chooseBackend(
	choice: BackendChoice,
	architecture: Architecture
): Promise<ChosenBackend> {
	const threads =
		choice !== 'wasm-single' && crossOriginIsolated
			? Math.min(MAX_THREADS, navigator.hardwareConcurrency)
			: 1;
	const onCpu = (note?: string): ChosenBackend => ({
		backend: cpuBackend(threads),
		label: `WASM ×${threads}`,
		note
	});
	if (choice === 'wasm' && !crossOriginIsolated)
		return onCpu('Threads need https or localhost, so this page uses one.');
	if (choice === 'wasm' || choice === 'wasm-single') return onCpu();

	// A software adapter is hundreds of times slower than WASM, so it is used only when asked for by name.
	const adapter = await findAdapter();
	if (!adapter || (adapter === 'software' && choice === 'auto')) {
		return onCpu(
			choice === 'webgpu' ? 'This browser offers no WebGPU adapter, so the model runs on WASM.' : undefined
		);
	}
	try {
		const ort = configure(await import('onnxruntime-web/webgpu'), gpuGlue, gpuBinary, 1);
		const backend = onnxBackend(
			ort,
			{ executionProviders: ['webgpu'], preferredOutputLocation: 'gpu-buffer' },
			384
		);
		if (await agrees(architecture, backend, onCpu().backend)) {
			const lost = async (): Promise<unknown> => ((await ort.env.webgpu.device) as GPUDevice).lost;
			return { backend, label: adapter === 'software' ? 'WebGPU (software)' : 'WebGPU', lost };
		}
		return onCpu('This GPU gave wrong numbers in a test, so the model runs on WASM.');
	} catch (error) {
		return onCpu(`WebGPU failed (${messageOf(error)}), so the model runs on WASM.`);
	}
}

async function findAdapter(): Promise<'hardware' | 'software' | undefined> {
	const adapter = await navigator.gpu?.requestAdapter().catch(() => null);
	if (!adapter) return undefined;
	const { isFallbackAdapter, architecture, description } = adapter.info ?? {};
	return isFallbackAdapter || /swiftshader|llvmpipe/i.test(`${architecture} ${description}`)
		? 'software'
		: 'hardware';
}

/** The paths are always set, because importing transformers.js points them at a CDN. */
function configure(
	ort: typeof import('onnxruntime-web'),
	mjs: string,
	wasm: string,
	threads: number
): typeof ort {
	ort.env.wasm.wasmPaths = { mjs, wasm };
	ort.env.wasm.numThreads = threads;
	ort.env.logLevel = 'error';
	return ort;
}
