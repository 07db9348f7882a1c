import type { Model } from '$lib/model/model';
import * as PROBES from './all';

export type ProbeName = keyof typeof PROBES;
export type RequestOf<N extends ProbeName> = Parameters<(typeof PROBES)[N]>[1];
export type ResultOf<N extends ProbeName> = Awaited<ReturnType<(typeof PROBES)[N]>>;

/** It takes a request of plain data, and may report partial results in the shape of its result. */
type Probe<N extends ProbeName> = (
	model: Model,
	request: RequestOf<N>,
	report?: (partial: ResultOf<N>) => void
) => Promise<ResultOf<N>>;

export function probe<N extends ProbeName>(name: N): Probe<N> {
	return PROBES[name] as Probe<N>;
}
