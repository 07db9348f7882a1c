// A group has several words. Its chance of coming next is that of all of them together.
import { sort } from 'd3';
import type { Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { logSumExp } from '$lib/stats/log-sum-exp';
import type { Scores } from './gap';
import { patchMap, type PatchMap, type PatchMapRequest } from './patch-map';
import { score } from './score';
import { encodeAnswer, prepareCase } from './trial/prepare';

export interface PooledRequest {
	experiment: Experiment;
	/** For each of the experiment's answers, the other words that count as that answer. */
	synonyms: string[][];
}

/** The experiment with every word as an answer, and the way from those words' scores back to its own answers. */
function widen(
	model: Model,
	{ experiment, synonyms }: PooledRequest
): { wide: Experiment; pool(logProbs: number[]): number[] } {
	const { tokenizer, architecture } = model;
	const { prompts } = prepareCase(model, experiment);
	const idsOf = (word: string): number[] => encodeAnswer(model, prompts, word);
	const fitsMask = (ids: number[]): boolean => ids.length === 1 && !tokenizer.isSpecial(ids[0]);
	const groups = experiment.answers!.map((answer, a) => {
		// An encoder cannot fill its mask with a word of several tokens, so such a word has no chance to add.
		const others = synonyms[a].filter((word) => !architecture.bidirectional || fitsMask(idsOf(word)));
		const words = sort([answer, ...others], (word) => idsOf(word).length);
		const ids = words.map(idsOf);
		// A word's chance includes that of any word that begins with its tokens, as “Male” does with “male” in an uncased model.
		return words.filter((_, i) => !ids.slice(0, i).some((start) => start.every((id, n) => id === ids[i][n])));
	});
	return {
		wide: { ...experiment, answers: groups.flat() },
		pool(logProbs) {
			const rest = [...logProbs];
			return groups.map(({ length }) => logSumExp(rest.splice(0, length)));
		}
	};
}

/** As `score`, with each answer's synonyms added to it. */
export async function pooledScore(model: Model, request: PooledRequest): Promise<Scores[]> {
	const { wide, pool } = widen(model, request);
	return (await score(model, wide)).map((scores) => scores.map(pool));
}

/** As `patchMap`, with each answer's synonyms added to it. */
export async function pooledPatchMap(
	model: Model,
	request: PooledRequest & Pick<PatchMapRequest, 'settings' | 'only'>
): Promise<PatchMap> {
	const { wide, pool } = widen(model, request);
	const map = await patchMap(model, { ...request, experiment: wide });
	const cells = map.cells.map((row) =>
		row.map((cell) => ({ ...cell, logProbs: cell.logProbs && pool(cell.logProbs) }))
	);
	return { ...map, before: pool(map.before), cells };
}
