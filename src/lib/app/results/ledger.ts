import { sort } from 'd3';
import { hashOf } from '$lib/experiment/hash';

/** Of the sources that compute results. The build fills it in (scripts/code-hash.js). */
declare const __CODE_HASH__: string;

export interface LedgerEntry {
	value: unknown;
	backend: string;
}

export type Ledger = Map<string, LedgerEntry>;

/** 96 bits of SHA-256, as a short name for plain data. The order of fields does not count: reading a file changes it. */
export function digest(data: unknown): string {
	const text = JSON.stringify(data, (_, value) =>
		value?.constructor === Object ? Object.fromEntries(sort(Object.entries(value), ([key]) => key)) : value
	);
	return hashOf(text).slice(0, 24);
}

export const codeHash = (): string => __CODE_HASH__;

/** Whether another version of the code saved the result under this key. Nothing will ask for it again. */
export function isOutdated(key: string): boolean {
	return !key.startsWith(`${codeHash()}-`);
}
