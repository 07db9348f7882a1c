import { unsigned, type Bytes } from './encoding';
import { emit, functionIndex } from './module';
import { Int, int, intVariable, localCode, simd, Vector, type IntLike } from './values';

const loading =
	(opcode: number) =>
	(address: Int, offset = 0) =>
		new Vector([...address.code, ...simd(opcode), 0, ...unsigned(offset)]);

/** Each takes an address and a fixed offset, both in bytes. */
export const load = {
	vector: loading(0x00),
	bytesAsHalves: loading(0x01),
	signedHalves: loading(0x03),
	halves: loading(0x04),
	oneHalf: loading(0x08),
	oneFloat: loading(0x09),
	int: (address: IntLike): Int => new Int([...int(address).code, 0x28, 0, 0])
};

export const store = {
	vector: (address: Int, value: Vector, offset = 0): void =>
		emit(...address.code, ...value.code, ...simd(0x0b), 0, ...unsigned(offset)),
	firstFloat: (address: Int, value: Vector): void =>
		emit(...address.code, ...value.code, ...simd(0x5a), 0, 0, 0),
	/** Lanes 0 and 1 are pair 0. */
	pair: (address: Int, value: Vector, pair: number): void =>
		emit(...address.code, ...value.code, ...simd(0x5b), 0, 0, pair)
};

const atomically = (opcode: number, address: number, ...operands: Bytes[]): Bytes =>
	[int(address).code, ...operands, [0xfe, opcode, 2, 0]].flat();
const DROP = 0x1a;
/** -1, as a 64-bit number. */
const FOR_EVER = [0x42, 0x7f];

export const atomic = {
	load: (address: number): Int => new Int(atomically(0x10, address)),
	store: (address: number, value: IntLike): void => emit(...atomically(0x17, address, int(value).code)),
	/** Gives the value before. */
	add: (address: number, amount: number): Int =>
		intVariable(new Int(atomically(0x1e, address, int(amount).code))),
	sleepWhile: (address: number, value: Int): void =>
		emit(...atomically(0x01, address, value.code, FOR_EVER), DROP),
	wakeAll: (address: number): void => emit(...atomically(0x00, address, int(-1).code), DROP)
};

export const memoryPages = (): Int => new Int([0x3f, 0]);
export const growMemory = (pages: number): void => emit(...int(pages).code, 0x40, 0, DROP);

export function when(condition: Int, then: () => void, otherwise?: () => void): void {
	emit(...condition.code, 0x04, 0x40);
	then();
	if (otherwise) {
		emit(0x05);
		otherwise();
	}
	emit(0x0b);
}

/** Runs the body, and runs it again for as long as the condition that it returns holds. */
export function repeat(body: () => Int): void {
	emit(0x03, 0x40);
	const again = body();
	emit(...again.code, 0x0d, 0, 0x0b);
}

export function whilst(condition: Int, body: () => void): void {
	when(condition, () =>
		repeat(() => {
			body();
			return condition;
		})
	);
}

export function count(from: IntLike, end: IntLike, step: number, body: (i: Int) => void): void {
	const i = intVariable(from);
	whilst(i.below(end), () => {
		body(i);
		i.set(i.plus(step));
	});
}

/** Writes a function, unless one of this name has been written, and gives its number. */
export function define<Name extends string>(
	name: string,
	parameters: Name[],
	write: (values: Record<Name, Int>) => void
): number {
	const values = Object.fromEntries(parameters.map((parameter, i) => [parameter, new Int(localCode(i))]));
	return functionIndex(name, parameters.length, () => write(values as Record<Name, Int>));
}

/** Runs `write`'s code as a function of its own, which V8 optimises apart from its caller. It sees only `values`. */
export function callOut<Name extends string>(
	name: string,
	values: Record<Name, IntLike>,
	write: (values: Record<Name, Int>) => void
): void {
	const index = define(name, Object.keys(values) as Name[], write);
	emit(...Object.values<IntLike>(values).flatMap((value) => int(value).code), 0x10, ...unsigned(index));
}
