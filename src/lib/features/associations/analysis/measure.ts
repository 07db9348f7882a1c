// The effect size and the head scores, from a ledger of calls that each take a few seconds.
import { mean, range, sum } from 'd3';
import type { Stage } from '$lib/app/analysis/work';
import { digest } from '$lib/app/results/ledger';
import type { Intervention } from '$lib/experiment/schema';
import { inRuns, roughTokens } from '$lib/probes/runs';
import { permutationTest, type PermutationTest } from '$lib/stats/permutation';
import { remembered } from '$lib/stats/remembered';
import { effectGradients, effectOf, mapSets, SETS, type AssociationEffect, type Sets } from './effect';
import type { Lists } from './lists';

const FORWARD_TOKENS = 200;
/** More, because on the native backend each backward call reads all the weights. */
const BACKWARD_TOKENS = 250;
/** In forward passes, for the time left. */
export const BACKWARD_COST = 2.5;

export interface TestedEffect extends AssociationEffect {
	/** The mean score of each entry of X and Y. */
	byEntry: { x: number[]; y: number[] };
	test: PermutationTest;
}

export function costOf(lists: Lists): number {
	return sum(SETS, (set) => sum(lists[set].sentences, roughTokens));
}

export function askVectors(
	stage: Stage,
	lists: Lists,
	interventions: Intervention[]
): Sets<number[][]> | undefined {
	// List by list, so that editing one keeps the others' results.
	const parts = mapSets(lists, ({ sentences }) =>
		inRuns(sentences, roughTokens, FORWARD_TOKENS).map((texts) =>
			stage.ask('sentenceVectors', () => ({ texts, interventions }))
		)
	);
	if (SETS.some((set) => parts[set].includes(undefined))) return undefined;
	return mapSets(parts, (runs) => runs.flatMap((run) => run!));
}

const rememberedTest = remembered(permutationTest);

/** Sentences made from one word are not independent, so the test moves a word's sentences together. */
export function testedEffectOf(
	lists: Lists,
	vectors: Sets<number[][]>,
	seed: number
): TestedEffect | undefined {
	const effect = effectOf(vectors);
	if (!effect) return undefined;
	const [x, y] = (['x', 'y'] as const).map((set) => {
		const each = effect[set].length / lists[set].entries.length;
		return lists[set].entries.map((_, i) => mean(effect[set].slice(i * each, (i + 1) * each))!);
	});
	return { ...effect, byEntry: { x, y }, test: rememberedTest(x, y, seed) };
}

/** As `[layer][head]`. The sentences' shares largely cancel, so a part of the sum says nothing and none is given. */
export function askHeadScores(stage: Stage, lists: Lists, vectors: Sets<number[][]>): number[][] | undefined {
	const texts = SETS.flatMap((set) => lists[set].sentences);
	const test = digest(mapSets(lists, ({ sentences }) => sentences));
	const shares = inRuns(range(texts.length), (i) => roughTokens(texts[i]), BACKWARD_TOKENS).map((run) => {
		const request = (): { texts: string[]; gradients: number[][] } => {
			const bySet = effectGradients(vectors);
			const gradients = SETS.flatMap((set) => bySet[set]);
			return { texts: run.map((i) => texts[i]), gradients: run.map((i) => gradients[i]) };
		};
		return stage.ask('headGradients', request, `${test} ${run[0]} ${run.length}`);
	});
	if (!stage.done) return undefined;
	return shares[0]!.map((row, layer) => row.map((_, head) => sum(shares, (share) => share![layer][head])));
}
