import { fresh, type Allocate } from './buffers';

export const ELEMENT_BYTES = { F32: 4, F16: 2, BF16: 2 };
export type FloatType = keyof typeof ELEMENT_BYTES;

/** A tensor as the file has it. Half-precision tables stay this way in memory and are widened by the row. */
export interface StoredTensor {
	dtype: FloatType;
	bytes: Uint8Array;
}

export function isFloatType(dtype: string): dtype is FloatType {
	return Object.hasOwn(ELEMENT_BYTES, dtype);
}

let halves: Float32Array | undefined;

function halfToFloat(bits: number): number {
	const sign = bits >> 15 ? -1 : 1;
	const exponent = (bits >> 10) & 31;
	const fraction = (bits & 1023) / 1024;
	if (exponent === 31) return fraction ? NaN : sign * Infinity;
	return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

/** Elements `start` to `end` as float32, exactly. The result may be a view of the tensor: do not write to it. */
export function widen(
	{ dtype, bytes }: StoredTensor,
	start = 0,
	end = Infinity,
	allocate: Allocate = fresh
): Float32Array {
	const width = ELEMENT_BYTES[dtype];
	let part = bytes.subarray(start * width, end * width);
	// The format promises no alignment, and typed views need it.
	if (part.byteOffset % width !== 0) part = new Uint8Array(part);
	const length = part.length / width;
	if (dtype === 'F32') return new Float32Array(part.buffer, part.byteOffset, length);

	const narrow = new Uint16Array(part.buffer, part.byteOffset, length);
	const wide = new Float32Array(allocate(4 * length));
	if (dtype === 'BF16') {
		const bits = new Int32Array(wide.buffer);
		for (let i = 0; i < length; i++) bits[i] = narrow[i] << 16;
	} else {
		const table = (halves ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => halfToFloat(bits)));
		for (let i = 0; i < length; i++) wide[i] = table[narrow[i]];
	}
	return wide;
}
