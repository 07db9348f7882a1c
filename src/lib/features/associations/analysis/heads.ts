import { sort } from 'd3';
import { partLabel } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import type { Architecture } from '$lib/model/architecture';

/** How many heads are named, and masked together. */
export const FEW = 3;
/** How many random sets those are compared with. */
export const FEW_DRAWS = 3;

export type Shape = Pick<Architecture, 'layers' | 'heads' | 'bidirectional'>;

export interface ScoredHead {
	layer: number;
	head: number;
	label: string;
	score: number;
}

/** From the highest score down. */
export function ranked(scores: number[][]): ScoredHead[] {
	const heads = scores.flatMap((row, layer) =>
		row.map((score, head) => ({ layer, head, label: partLabel({ site: 'z', layer, head }), score }))
	);
	return sort(heads, ({ score }) => -score);
}

/** Yang et al.'s term for a head whose masking should weaken the association. */
export function isBiased({ score }: ScoredHead): boolean {
	return score > 0;
}

export function masksOf(heads: { layer: number; head: number }[]): Intervention[] {
	return heads.map(({ layer, head }) => ({ kind: 'zero', site: 'z', layer, head }));
}
