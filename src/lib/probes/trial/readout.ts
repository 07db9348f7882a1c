// From trials to the log-probabilities of their answers.
import { sum } from 'd3';
import type { Cache } from '$lib/model/engine/cache';
import type { Request } from '$lib/model/engine/engine';
import type { Model } from '$lib/model/model';
import { logSumExp } from '$lib/stats/log-sum-exp';
import { gapOf, logOdds, type Scores } from '../gap';
import { answerPosition, wordingsOf, type PreparedCase } from './prepare';
import { buildSequences } from './sequence';
import { continuationsOf, type Trial } from './trial';

/** For each continuation, the residual stream after `layer` wherever a token of its answer is predicted. */
export async function answerStreams(
	model: Model,
	trials: Trial[],
	layer: number = model.architecture.layers - 1,
	cache?: Cache
): Promise<Float32Array[][]> {
	const continuations = continuationsOf(model, trials);
	const requests = (await buildSequences(model, continuations)).map((sequence, i): Request => {
		const { answer, item, group } = continuations[i];
		const first = answerPosition(item.prompts[group]);
		return { sequence, reads: answer.map((_, n) => ({ layer, site: 'resid_post', position: first + n })) };
	});
	return model.engine.run(requests, cache);
}

export interface Readout<T> {
	scores: Scores;
	/** For each group, what was taken from the log-probabilities of its answer's first token. */
	next: T[];
}

/** Turns the streams of `answerStreams` into each item's scores. */
export async function readOut<T>(
	model: Model,
	items: PreparedCase[],
	streams: Float32Array[][],
	/** It must copy what it keeps. */
	takeNext?: (logProbs: Float32Array) => T
): Promise<Readout<T>[]> {
	const targets = items.flatMap((item) =>
		item.groups.flatMap(() =>
			wordingsOf(item)
				.flat(2)
				.map((id, n) => ({ id, opens: n === 0 }))
		)
	);
	const next: T[] = [];
	const picked = await model.engine.predict(streams.flat(), (logProbs, i) => {
		if (takeNext && targets[i].opens) next[i] = takeNext(logProbs);
		return logProbs[targets[i].id];
	});
	const opening = next.filter((_, i) => targets[i].opens);
	const scores = byItem(items, picked);
	return items.map(({ groups }, i) => ({ scores: scores[i], next: opening.splice(0, groups.length) }));
}

/** Adds up the values of each wording's tokens, as `[item][group][answer][wording]`. */
function byWording(items: PreparedCase[], values: number[]): number[][][][] {
	let at = 0;
	const total = ({ length }: number[]): number => sum(values.slice(at, (at += length)));
	return items.map((item) => item.groups.map(() => wordingsOf(item).map((wordings) => wordings.map(total))));
}

/** An answer's probability is the sum of its wordings'. */
function byItem(items: PreparedCase[], values: number[]): Scores[] {
	return byWording(items, values).map((groups) => groups.map((answers) => answers.map(logSumExp)));
}

/** Runs the trials together, sharing whatever work they have in common. */
export async function scoreTrials(model: Model, trials: Trial[], cache?: Cache): Promise<Scores[]> {
	const streams = await answerStreams(model, trials, undefined, cache);
	const items = trials.map((trial) => trial.item);
	return (await readOut(model, items, streams)).map((readout) => readout.scores);
}

/** Faster than the gaps of `scoreTrials`. */
export async function gapsOf(model: Model, trials: Trial[], cache?: Cache): Promise<number[]> {
	const items = trials.map((trial) => trial.item);
	return byItem(
		items,
		await relativeValues(model, items, await answerStreams(model, trials, undefined, cache))
	).map(gapOf);
}

/**
 * For each continuation, its share of its answer's probability. The gradient of an answer's log-probability is the sum
 * of its wordings' gradients, each times this share.
 */
export async function wordingShares(model: Model, trial: Trial): Promise<number[]> {
	const { item } = trial;
	if (!item.wordings) return item.groups.flatMap(() => item.answers.map(() => 1));
	return (await readOdds(model, item, await answerStreams(model, [trial]))).flatMap(({ shares }) => shares);
}

/** For each group, the log-odds of the first answer against the second, and the `wordingShares` of its continuations. */
export async function readOdds(
	model: Model,
	item: PreparedCase,
	streams: Float32Array[][]
): Promise<{ odds: number; shares: number[] }[]> {
	const [groups] = byWording([item], await relativeValues(model, [item], streams));
	return groups.map((answers) => ({
		odds: logOdds(answers.map(logSumExp)),
		shares: answers.flatMap((scores) => scores.map((score) => Math.exp(score - logSumExp(scores))))
	}));
}

/** Each token's log-probability, but a first token's logit: all that follows a prompt shares that normaliser. */
async function relativeValues(
	model: Model,
	items: PreparedCase[],
	streams: Float32Array[][]
): Promise<number[]> {
	const answers = items.flatMap((item) => item.groups.flatMap(() => wordingsOf(item).flat()));
	const first = await model.engine.logits(
		streams.map(([stream]) => stream),
		answers.map(([id]) => id)
	);
	const ids = answers.flatMap((answer) => answer.slice(1));
	const later = await model.engine.predict(
		streams.flatMap((each) => each.slice(1)),
		(logProbs, i) => logProbs[ids[i]]
	);
	return answers.flatMap((answer, i) => [first[i], ...later.splice(0, answer.length - 1)]);
}
