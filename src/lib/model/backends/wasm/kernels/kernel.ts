import { load } from '../assembler/statements';
import { intVariable, type Int } from '../assembler/values';

/** Where every thread finds the arguments of the running kernel. */
export const ARGUMENTS = 256;
export const MAX_ARGUMENTS = 32;

/** A kernel's work comes in parts, which any thread may run in any order. */
export interface Kernel {
	name: string;
	write(part: Int, thread: Int): void;
}

/** Gives a function that reads the kernel's next argument. Addresses and steps are in bytes unless they say otherwise. */
export function argumentReader(): () => Int {
	let read = 0;
	return () => intVariable(load.int(ARGUMENTS + 4 * read++));
}

/** A kernel's arguments by name, and the way to put them in the order in which it reads them. */
export function namedArguments<const Name extends string>(
	...names: Name[]
): { read(): Record<Name, Int>; list(values: Record<Name, number>): number[] } {
	return {
		read() {
			const next = argumentReader();
			return Object.fromEntries(names.map((name) => [name, next()])) as Record<Name, Int>;
		},
		list: (values) => names.map((name) => values[name])
	};
}
