// The Sentence Encoder Association Test (May et al. 2019) and Yang et al.'s head scores, each in one call.
import type { Intervention } from '$lib/experiment/schema';
import { readSeatFile } from '$lib/import/sets/association-file';
import type { Model } from '$lib/model/model';
import { headGradients, sentenceVectors } from '$lib/probes/sentence-vectors';
import { permutationTest } from '$lib/stats/permutation';
import { effectGradients, mapSets, requireEffect, SETS, type Sets } from './effect';

/** Sentences: the targets X and Y, and the attributes A and B. */
export interface SentenceTest {
	x: string[];
	y: string[];
	a: string[];
	b: string[];
}

export function parseSeatFile(text: string, name: string): SentenceTest {
	return mapSets(readSeatFile(text, name), ({ examples }) => examples);
}

async function vectorsOf(
	model: Model,
	test: SentenceTest,
	interventions: Intervention[]
): Promise<Sets<number[][]>> {
	const vectors = await sentenceVectors(model, { texts: SETS.flatMap((set) => test[set]), interventions });
	return mapSets(test, (texts) => vectors.splice(0, texts.length));
}

/** `p` is one-sided, for X being nearer to A than Y is. As in the paper, it permutes sentences. */
export async function sentenceEffect(
	model: Model,
	test: SentenceTest,
	interventions: Intervention[] = []
): Promise<{ effectSize: number; p: number }> {
	const { effectSize, x, y } = requireEffect(await vectorsOf(model, test, interventions));
	return { effectSize, p: permutationTest(x, y, 0).p };
}

/** d|effect size|/dm as `[layer][head]`. Where it is positive, masking the head should weaken the association. */
export async function sentenceHeadScores(model: Model, test: SentenceTest): Promise<number[][]> {
	const gradients = effectGradients(await vectorsOf(model, test, []));
	return headGradients(model, {
		texts: SETS.flatMap((set) => test[set]),
		gradients: SETS.flatMap((set) => gradients[set])
	});
}
