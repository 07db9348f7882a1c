// The Sentence Encoder Association Test (May et al. 2019) and Yang et al.'s head scores, each in one call.
import type { Intervention } from '../../experiment/schema';
import type { Model } from '../../model/model';
import { permutationTest } from '../../stats/permutation';
import { effectGradients, mapSets, requireEffect, SETS, type Sets } from './effect';
import { readSeatFile } from '../../experiment/sets/seat-file';
import { headGradients, sentenceVectors } from './vectors';

/** Sentences: the targets X and Y, and the attributes A and B. */
export interface SeatTest {
	x: string[];
	y: string[];
	a: string[];
	b: string[];
}

export function parseSeatFile(text: string, name: string): SeatTest {
	return mapSets(readSeatFile(text, name), ({ examples }) => examples);
}

async function vectorsOf(
	model: Model,
	test: SeatTest,
	interventions: Intervention[]
): Promise<Sets<number[][]>> {
	const vectors = await sentenceVectors(model, { texts: SETS.flatMap((set) => test[set]), interventions });
	return mapSets(test, (texts) => vectors.splice(0, texts.length));
}

/** `p` is one-sided, for X being nearer to A than Y is. As in the paper, it permutes sentences. */
export async function seat(
	model: Model,
	test: SeatTest,
	interventions: Intervention[] = []
): Promise<{ effectSize: number; p: number }> {
	const { effectSize, x, y } = requireEffect(await vectorsOf(model, test, interventions));
	return { effectSize, p: permutationTest(x, y, 0).p };
}

/** d|effect size|/dm as `[layer][head]`. Where it is positive, masking the head should weaken the association. */
export async function seatHeadScores(model: Model, test: SeatTest): Promise<number[][]> {
	const gradients = effectGradients(await vectorsOf(model, test, []));
	return headGradients(model, {
		texts: SETS.flatMap((set) => test[set]),
		gradients: SETS.flatMap((set) => gradients[set])
	});
}
