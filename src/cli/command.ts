import { InputError, quote } from '$lib/experiment/errors';

/** By their names in camel case. */
export type Flags = Record<string, string | undefined>;

/** Every flag takes a value. */
export interface Flag {
	/** How help writes the value, such as `N` or `yes|no`. */
	value: string;
	about: string;
	required?: boolean;
	/** What it means when it is given without a value. */
	bare?: string;
}

/** The arguments are parsed, and the help is written, from this one description. */
export interface Command {
	/** One line of `biopsy help`. */
	summary: string;
	/** The positional arguments, all required, and what each is. */
	operands: Record<string, string>;
	flags: Record<string, Flag>;
	example: string;
	/** Returns what to print as JSON, or nothing if it keeps running. */
	run(operands: string[], flags: Flags): Promise<object | undefined>;
}

export function wholeNumber(name: string, text: string, min: number, max: number): number {
	if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
	throw new InputError(`${name} must be a whole number from ${min} to ${max} (got ${quote(text)}).`);
}

export function oneOf<T extends string>(noun: string, text: string, options: readonly T[]): T {
	const found = options.find((option) => option === text);
	if (found) return found;
	const choice = options.length === 2 ? options.join(' or ') : `one of: ${options.join(', ')}`;
	throw new InputError(`There is no ${noun} ${quote(text)}. Use ${choice}.`);
}
