// Reads weights as the checkpoint stores them. Each widening is exact, and equals `widen` in checkpoint/floats.ts.
import { ELEMENT_BYTES, SCALE_BLOCK, type StoredType } from '../../../checkpoint/floats';
import { load } from '../assembler/statements';
import { bits, vectorVariable, type Int, type Vector } from '../assembler/values';

export const STORED_BYTES: Record<StoredType, number> = { ...ELEMENT_BYTES, I8: 1 };

/** Where a tensor starts, and where its scales do if it has 8 bits. */
export interface TensorAddresses {
	tensor: Int;
	scales: Int;
}

/** The four weights at an address, as float32. Four 8-bit weights must lie in one block. */
export function loadFour(type: StoredType, address: Int, { tensor, scales }: TensorAddresses): Vector {
	if (type === 'F32') return load.vector(address);
	if (type === 'BF16') return load.halves(address).shiftedLeft(16);
	if (type === 'I8') {
		const scale = load.oneHalf(scales.plus(address.minus(tensor).over(SCALE_BLOCK).times(2))).shiftedLeft(16);
		return load.bytesAsHalves(address).lowHalvesAsInts().intsAsFloats().times(scale);
	}
	// With its bits in float32's places, a half is too small by the difference of the two exponent biases.
	const moved = vectorVariable(load.signedHalves(address).shiftedLeft(13).and(bits(0x8fffe000)));
	const notFinite = moved.and(bits(0x0f800000)).hasBitsOf(bits(0x0f800000));
	return moved.times(2 ** (127 - 15)).or(notFinite.and(bits(0x7f800000)));
}
