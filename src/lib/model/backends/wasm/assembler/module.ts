// Writes WebAssembly from TypeScript. TypeScript's own loops and conditions run while a kernel is being written, and
// those of `statements.ts` run in the kernel.
import { encodeModule, unsigned, type Bytes, type EncodedFunction } from './encoding';

/** One unknown instruction spoils a whole module, so each kind of browser gets its own. */
export interface Build {
	/** Whether to multiply and add in one instruction, which is faster but rounds differently on each processor. */
	relaxed: boolean;
	/** Whether several threads share the memory. */
	shared: boolean;
}

interface OpenFunction extends EncodedFunction {
	/** The local that holds each vector constant. They are set on entry, since V8 would rebuild them inside a loop. */
	constants: Map<string, number>;
}

/** What is being written. Kernels would read badly if every operation had to be handed it. */
let writing: { build: Build; functions: OpenFunction[]; open: OpenFunction[] };

export function assemble(build: Build, write: () => void): Uint8Array<ArrayBuffer> {
	writing = { build, functions: [], open: [] };
	write();
	return encodeModule(writing.functions, build.shared);
}

export const currentBuild = (): Build => writing.build;
const current = (): OpenFunction => writing.open.at(-1)!;

export function emit(...code: Bytes): void {
	current().code.push(...code);
}

/** The number of the function of this name, which is written the first time that it is asked for. */
export function functionIndex(name: string, parameters: number, write: () => void): number {
	const known = writing.functions.findIndex((each) => each.name === name);
	if (known >= 0) return known;
	const own: OpenFunction = { name, parameters, locals: [], code: [], constants: new Map() };
	const index = writing.functions.push(own) - 1;
	writing.open.push(own);
	write();
	writing.open.pop();
	return index;
}

export function newLocal(type: number): number {
	return current().parameters + current().locals.push(type) - 1;
}

/** The number of a local that holds this constant from the function's start. */
export function constantLocal(type: number, code: Bytes): number {
	const { constants } = current();
	if (!constants.has(String(code))) {
		const local = newLocal(type);
		constants.set(String(code), local);
		current().code.unshift(...code, 0x21, ...unsigned(local));
	}
	return constants.get(String(code))!;
}
