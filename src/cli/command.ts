import { InputError, quote } from '../lib/experiment/errors';

export type Flags = Record<string, string | undefined>;

export interface Command {
	usage: string;
	summary: string;
	/** Each takes a value. */
	flags: string[];
	/** What a flag means when it is given without one. */
	bare?: Record<string, string>;
	/** The names of its positional arguments, all required. */
	operands: string[];
	/** Returns what to print as JSON, or nothing if it keeps running. */
	run(operands: string[], flags: Flags): Promise<object | undefined>;
}

export function wholeNumber(name: string, text: string, min: number, max: number): number {
	if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
	throw new InputError(`${name} must be a whole number from ${min} to ${max} (got ${quote(text)}).`);
}
