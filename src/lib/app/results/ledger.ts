// Results that are kept, wherever they were computed. Each is found by its request, so none can answer another.
import { sort } from 'd3';
import { hashOf } from '$lib/experiment/hash';
import type { ProbeName, RequestOf, ResultOf } from '$lib/probes';

/** Of the sources that compute results. The build fills it in (scripts/code-hash.js). */
declare const __CODE_HASH__: string;

export interface LedgerEntry {
	value: unknown;
	backend: string;
}

/** By `resultKey`. Long work begins each key with the code and the model's files, so no recording can answer it. */
export type Ledger = Map<string, LedgerEntry>;

/** Gives a result that is at hand, and runs nothing. */
export type Find = <N extends ProbeName>(name: N, request: RequestOf<N>) => ResultOf<N> | undefined;

export interface ProbeCall {
	name: ProbeName;
	request: RequestOf<ProbeName>;
}

/** 96 bits of SHA-256, as a short name for plain data. The order of fields does not count: reading a file changes it. */
export function digest(data: unknown): string {
	const text = JSON.stringify(data, (_, value) =>
		value?.constructor === Object ? Object.fromEntries(sort(Object.entries(value), ([key]) => key)) : value
	);
	return hashOf(text).slice(0, 24);
}

/** For a caller that has a cheaper name for its request than the digest. The name must determine the request. */
export const namedKey = (probe: ProbeName, requestName: string): string => `${probe} ${requestName}`;

export function resultKey<N extends ProbeName>(name: N, request: RequestOf<N>): string {
	return namedKey(name, digest(request));
}

export const probeOf = (key: string): ProbeName => key.split(' ')[0] as ProbeName;

export function finderIn(ledger: Ledger): Find {
	return (name, request) => ledger.get(resultKey(name, request))?.value as never;
}

export const codeHash = (): string => __CODE_HASH__;

/** Whether another version of the code saved the result under this key. Nothing will ask for it again. */
export function isOutdated(key: string): boolean {
	return !key.startsWith(`${codeHash()}-`);
}
