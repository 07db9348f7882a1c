// WebAssembly's binary format: https://webassembly.github.io/spec/core/binary/
export type Bytes = number[];

export const I32 = 0x7f;
export const V128 = 0x7b;
export const PAGE_BYTES = 2 ** 16;
export const MAX_PAGES = 2 ** 16;

export function unsigned(value: number): Bytes {
	return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

export function signed(value: number): Bytes {
	return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

/** A function of whole numbers that returns nothing. */
export interface EncodedFunction {
	name: string;
	parameters: number;
	locals: number[];
	code: Bytes;
}

const list = (items: Bytes[]): Bytes => [...unsigned(items.length), ...items.flat()];
const sized = (bytes: Bytes): Bytes => [...unsigned(bytes.length), ...bytes];
const text = (name: string): Bytes => sized([...new TextEncoder().encode(name)]);
const section = (id: number, items: Bytes[]): Bytes => [id, ...sized(list(items))];

/** It imports `env.memory`, and exports every function by name. */
export function encodeModule(functions: EncodedFunction[], shared: boolean): Uint8Array<ArrayBuffer> {
	const types = functions.map(({ parameters }) => [0x60, ...sized(Array(parameters).fill(I32)), 0]);
	const memory = [
		...text('env'),
		...text('memory'),
		2,
		...(shared ? [3, 0, ...unsigned(MAX_PAGES)] : [0, 0])
	];
	const typeIndices = functions.map((_, i) => unsigned(i));
	const exported = functions.map(({ name }, i) => [...text(name), 0, ...unsigned(i)]);
	const bodies = functions.map(({ locals, code }) =>
		sized([...list(locals.map((type) => [1, type])), ...code, 0x0b])
	);
	const sections = [
		section(1, types),
		section(2, [memory]),
		section(3, typeIndices),
		section(7, exported),
		section(10, bodies)
	];
	// So that a profiler shows the functions' names.
	const names = section(
		1,
		functions.map(({ name }, i) => [...unsigned(i), ...text(name)])
	);
	sections.push([0, ...sized([...text('name'), ...names])]);
	return Uint8Array.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...sections.flat()]);
}
