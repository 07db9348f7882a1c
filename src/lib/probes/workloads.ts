// What the `benchmark` probe can time. It stands apart from the probe, so that a page can list it without the engine.
import type { Architecture } from '$lib/model/architecture';

export const SWEPT_HEADS = 16;
export const WRITTEN = { texts: 4, tokens: 8 };

export const WORKLOAD_LABELS = {
	pair: 'Score a pair of prompts',
	mask: 'Mask a head in a late layer',
	gradient: 'Estimate the effect of every head',
	sweep: `Mask up to ${SWEPT_HEADS} heads, one by one`,
	generate: `Write ${WRITTEN.texts} texts of up to ${WRITTEN.tokens} tokens`
};

export type WorkloadName = keyof typeof WORKLOAD_LABELS;

/** An encoder cannot write. */
export function workloadsFor({ bidirectional }: Pick<Architecture, 'bidirectional'>): WorkloadName[] {
	const names = Object.keys(WORKLOAD_LABELS) as WorkloadName[];
	return names.filter((name) => name !== 'generate' || !bidirectional);
}
