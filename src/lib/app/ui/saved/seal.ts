// A stored result's key ends with a digest of the result. Probes give results of many shapes, whose sizes depend on the
// request, so this finds what no schema could: a row too few, or one changed number.
import { hashOf } from '$lib/experiment/hash';
import type { LedgerEntry } from '../../results/ledger';
import { attempt } from './attempt';

const MARK = ' #sealed ';

export function sealedKey(key: string, entry: LedgerEntry): string {
	return key + MARK + hashOf(JSON.stringify([key, entry])).slice(0, 16);
}

/** The ledger's key, if the value is the one that was stored under it. */
export function unsealedKey(stored: IDBValidKey, value: unknown): string | undefined {
	const key = String(stored).split(MARK)[0];
	return key !== stored && attempt(() => sealedKey(key, value as LedgerEntry)) === stored ? key : undefined;
}

/** A result of other code, which did not seal it. It is never used, but it is not damaged. */
export function isUnsealed(stored: IDBValidKey, value: unknown): boolean {
	return !String(stored).includes(MARK) && typeof (value as LedgerEntry | null)?.backend === 'string';
}
