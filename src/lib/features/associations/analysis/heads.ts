import { sort } from 'd3';
import { headsIn, partLabel, type Part } from '$lib/experiment/part';
import type { Architecture } from '$lib/model/architecture';

/** How many heads are named, and masked together. */
export const MASKED_TOGETHER = 3;
/** How many random sets those are compared with. */
export const FEW_DRAWS = 3;

export type Shape = Pick<Architecture, 'layers' | 'heads' | 'bidirectional'>;

export interface ScoredHead extends Part {
	head: number;
	label: string;
	score: number;
}

/** From the highest score down. */
export function headsByScore(scores: number[][]): ScoredHead[] {
	const heads = headsIn(scores).map(({ value, ...head }) => ({
		...head,
		label: partLabel(head),
		score: value
	}));
	return sort(heads, ({ score }) => -score);
}

/** Yang et al.'s term for a head whose masking should weaken the association. */
export function isBiased({ score }: ScoredHead): boolean {
	return score > 0;
}
