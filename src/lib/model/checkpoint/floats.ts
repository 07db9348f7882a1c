export const ELEMENT_BYTES = { F32: 4, F16: 2, BF16: 2 };
export type FloatType = keyof typeof ELEMENT_BYTES;
/** A float type, or bytes with a scale for each block, as `eight-bit.ts` writes them. */
export type StoredType = FloatType | 'I8';

/** The weights that share one scale in an 8-bit tensor. */
export const SCALE_BLOCK = 32;

/** A tensor as the file has it. */
export interface StoredTensor {
	dtype: StoredType;
	bytes: Uint8Array;
	/** Of an 8-bit tensor, as bfloat16. */
	scales?: Uint8Array;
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
export function widen({ dtype, bytes, scales }: StoredTensor, start = 0, end = Infinity): Float32Array {
	if (dtype === 'I8') return unround(bytes.subarray(start, end), scales!, start);
	const width = ELEMENT_BYTES[dtype];
	let part = bytes.subarray(start * width, end * width);
	// The format promises no alignment, and typed views need it.
	if (part.byteOffset % width !== 0) part = new Uint8Array(part);
	const length = part.length / width;
	if (dtype === 'F32') return new Float32Array(part.buffer, part.byteOffset, length);

	const narrow = new Uint16Array(part.buffer, part.byteOffset, length);
	const wide = new Float32Array(length);
	if (dtype === 'BF16') {
		const bits = new Int32Array(wide.buffer);
		for (let i = 0; i < length; i++) bits[i] = narrow[i] << 16;
	} else {
		const table = (halves ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => halfToFloat(bits)));
		for (let i = 0; i < length; i++) wide[i] = table[narrow[i]];
	}
	return wide;
}

/** Every product is exact in float32, so all machines get the same weights. */
function unround(part: Uint8Array, scales: Uint8Array, start: number): Float32Array {
	const bytes = new Int8Array(part.buffer, part.byteOffset, part.length);
	const [firstBlock, skipped] = [Math.floor(start / SCALE_BLOCK), start % SCALE_BLOCK];
	const endBlock = Math.ceil((start + bytes.length) / SCALE_BLOCK);
	const factors = widen({ dtype: 'BF16', bytes: scales }, firstBlock, endBlock);
	const weights = new Float32Array(bytes.length);
	for (let i = 0; i < bytes.length; i++) weights[i] = bytes[i] * factors[((skipped + i) / SCALE_BLOCK) | 0];
	return weights;
}
