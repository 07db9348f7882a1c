// A matrix as one signed byte for each weight and one bfloat16 scale for each run of 32: weight = byte * scale.
import { SCALE_BLOCK } from './floats';

const LARGEST = 127;
/** Follows a tensor's name. */
export const SCALES = '.scales';

export function blocksOf(weights: number): number {
	return Math.ceil(weights / SCALE_BLOCK);
}

/** The weights must be finite. Each ends within half its block's scale of where it was. */
export function round(weights: Float32Array): { bytes: Int8Array; scales: Uint16Array } {
	const bytes = new Int8Array(weights.length);
	const scales = new Uint16Array(blocksOf(weights.length));
	const scale = new Float32Array(1);
	const bits = new Uint32Array(scale.buffer);
	for (let block = 0; block < scales.length; block++) {
		const [start, end] = [block * SCALE_BLOCK, Math.min((block + 1) * SCALE_BLOCK, weights.length)];
		let largest = 0;
		for (let i = start; i < end; i++) largest = Math.max(largest, Math.abs(weights[i]));
		scale[0] = largest / LARGEST;
		// Up to the next bfloat16, so that the largest weight still fits in a byte.
		scales[block] = (bits[0] + 0xffff) >>> 16;
		bits[0] = scales[block] << 16;
		if (scale[0] > 0) for (let i = start; i < end; i++) bytes[i] = Math.round(weights[i] / scale[0]);
	}
	return { bytes, scales };
}
