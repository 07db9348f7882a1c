// Expressions. Each is computed again wherever it is used, so keep one that is used twice in a variable.
import { I32, signed, unsigned, V128, type Bytes } from './encoding';
import { constantLocal, currentBuild, emit, newLocal } from './module';

export type IntLike = Int | number;
export type VectorLike = Vector | number;
export type Variable<T> = T & { set(value: T | number): void };

export const simd = (opcode: number): Bytes => [0xfd, ...unsigned(opcode)];
export const localCode = (local: number): Bytes => [0x20, ...unsigned(local)];

/** A 32-bit whole number, an address or a condition. */
export class Int {
	readonly code: Bytes;

	constructor(code: Bytes) {
		this.code = code;
	}

	#with = (opcode: number) => (other: IntLike) => new Int([...this.code, ...int(other).code, opcode]);
	plus = this.#with(0x6a);
	minus = this.#with(0x6b);
	times = this.#with(0x6c);
	over = this.#with(0x6e);
	modulo = this.#with(0x70);
	and = this.#with(0x71);
	is = this.#with(0x46);
	isNot = this.#with(0x47);
	/** Signed, so not for addresses, which may pass 2 GB. */
	below = this.#with(0x48);
	above = this.#with(0x4a);

	atMost(other: IntLike): Int {
		return new Int([...this.code, ...int(other).code, ...this.below(other).code, 0x1b]);
	}
}

/** Four float32 numbers, or their bits. */
export class Vector {
	readonly code: Bytes;

	constructor(code: Bytes) {
		this.code = code;
	}

	#alone = (opcode: number) => () => new Vector([...this.code, ...simd(opcode)]);
	#with = (opcode: number) => (other: VectorLike) =>
		new Vector([...this.code, ...vector(other).code, ...simd(opcode)]);
	plus = this.#with(0xe4);
	minus = this.#with(0xe5);
	times = this.#with(0xe6);
	over = this.#with(0xe7);
	/** These two keep a NaN of their own. */
	atMost = this.#with(0xea);
	atLeast = this.#with(0xeb);
	below = this.#with(0x43);
	absolute = this.#alone(0xe0);
	negated = this.#alone(0xe1);
	root = this.#alone(0xe3);
	and = this.#with(0x4e);
	andNot = this.#with(0x4f);
	or = this.#with(0x50);
	hasBitsOf = this.#with(0x37);
	intsBelow = this.#with(0x39);
	lowHalvesAsInts = this.#alone(0xa7);
	intsAsFloats = this.#alone(0xfa);

	timesPlus(factor: VectorLike, term: VectorLike): Vector {
		if (!currentBuild().relaxed) return this.times(factor).plus(term);
		return new Vector([...this.code, ...vector(factor).code, ...vector(term).code, ...simd(0x105)]);
	}

	shiftedLeft(bits: number): Vector {
		return new Vector([...this.code, ...int(bits).code, ...simd(0xab)]);
	}

	/** Picks four lanes. Those of `other` are 4 to 7. */
	shuffled(other: Vector, lanes: number[]): Vector {
		const bytes = lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte));
		return new Vector([...this.code, ...other.code, ...simd(0x0d), ...bytes]);
	}
}

export function int(value: IntLike): Int {
	return typeof value === 'number' ? new Int([0x41, ...signed(value | 0)]) : value;
}

export function vector(value: VectorLike): Vector {
	return typeof value === 'number' ? constant(new Float32Array(4).fill(value)) : value;
}

/** A vector of whole numbers: one for all lanes, or one for each. */
export function bits(...lanes: number[]): Vector {
	return constant(Uint32Array.from({ length: 4 }, (_, lane) => lanes[lane] ?? lanes[0]));
}

function constant({ buffer }: Float32Array | Uint32Array): Vector {
	return new Vector(localCode(constantLocal(V128, [...simd(0x0c), ...new Uint8Array(buffer)])));
}

export function inEveryLane(value: Int): Vector {
	return new Vector([...value.code, ...simd(0x11)]);
}

export function intVariable(first: IntLike): Variable<Int> {
	const local = newLocal(I32);
	const set = (value: IntLike): void => emit(...int(value).code, 0x21, ...unsigned(local));
	set(first);
	return Object.assign(new Int(localCode(local)), { set });
}

export function vectorVariable(first: VectorLike): Variable<Vector> {
	const local = newLocal(V128);
	const set = (value: VectorLike): void => emit(...vector(value).code, 0x21, ...unsigned(local));
	set(first);
	return Object.assign(new Vector(localCode(local)), { set });
}
