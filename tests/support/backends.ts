import { range } from 'd3';
import { vi } from 'vitest';
import { nodeBackend } from '../../src/cli/backend';
import { round } from '../../src/lib/model/checkpoint/eight-bit';
import { widen } from '../../src/lib/model/checkpoint/floats';
import { widenWeight } from '../../src/lib/model/checkpoint/weights';

/** Each build of our kernels, alone and with helper threads. */
export const WASM_BUILDS = [
	['relaxed', 1],
	['relaxed', 3],
	['plain', 1],
	['plain', 3]
];

export async function wasmBuild(simd, threads) {
	vi.stubEnv('BIOPSY_SIMD', simd);
	return nodeBackend('wasm', threads).finally(() => vi.unstubAllEnvs());
}

/** Random numbers of about size 1 in a checkpoint's format. */
export function storedNumbers(dtype, count, random) {
	const floats = Float32Array.from(range(count), () => 4 * random() - 2);
	if (dtype === 'I8') {
		const { bytes, scales } = round(floats);
		return { dtype, bytes: new Uint8Array(bytes.buffer), scales: new Uint8Array(scales.buffer) };
	}
	// The first half of a float32 below 2 is also a float16 below 2.
	const halves = Uint16Array.from(new Uint32Array(floats.buffer), (bits) => bits >>> 16);
	return { dtype, bytes: new Uint8Array((dtype === 'F32' ? floats : halves).buffer) };
}

/** A model with one weight, `w`, which may be some of the columns of a tensor that is `rowStep` wide. */
export function oneWeight({ dtype, bytes, scales = [] }, shape, start = 0, rowStep = shape[1]) {
	const size = bytes.length + scales.length;
	const tensor = {
		dtype,
		shape: [shape[0], rowStep],
		size,
		async read(into = new Uint8Array(size)) {
			into.set(bytes);
			into.set(scales, bytes.length);
			return { dtype, bytes: into.subarray(0, bytes.length), scales: into.subarray(bytes.length) };
		}
	};
	const all = widen({ dtype, bytes, scales });
	return {
		specs: [{ name: 'w', shape }],
		locate: () => ({ tensor, start, rowStep }),
		at: (row, column) => all[start + row * rowStep + column]
	};
}

export async function readWeight(weights, spec) {
	const place = weights.locate(spec);
	return widenWeight(await place.tensor.read(), place, spec.shape);
}
