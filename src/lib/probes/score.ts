import { sum } from 'd3';
import type { Experiment, Intervention } from '../experiment/schema';
import type { Cache } from '../model/engine/cache';
import type { Request } from '../model/engine/engine';
import type { Checkpoint, Model } from '../model/model';
import { gapOf, type Scores } from './gap';
import { answerPosition, prepareCase, type PreparedCase } from './prepare';
import { resolve } from './resolve';
import { buildSequences, type Continuation } from './sequence';

/** Trials are run together up to this many tokens, which bounds the activations held at once. */
const BATCH_TOKENS = 320;

/** One case under one list of interventions. */
export interface Trial {
	item: PreparedCase;
	interventions: Intervention[];
}

/** Every case in tokens, after checking that the interventions fit each. */
export function trialsOf(model: Checkpoint, experiment: Experiment): Trial[] {
	return experiment.cases.map((each) => {
		const item = prepareCase(model, experiment, each);
		resolve(model, item, experiment.interventions);
		return { item, interventions: experiment.interventions };
	});
}

/** By trial, then group, then answer. An answer's last token is only predicted, so it is not in the sequence. */
export function continuationsOf(model: Checkpoint, trials: Trial[]): (Continuation & { answer: number[] })[] {
	return trials.flatMap(({ item, interventions }) =>
		resolve(model, item, interventions).flatMap((resolved, group) =>
			item.answers.map((answer) => ({ item, group, resolved, answer, after: answer.slice(0, -1) }))
		)
	);
}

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
	takeNext?: (logProbs: Float32Array) => T
): Promise<Readout<T>[]> {
	const targets = items.flatMap(({ groups, answers }) =>
		groups.flatMap(() => answers.flatMap((answer, a) => answer.map((id, n) => ({ id, opens: a + n === 0 }))))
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

/** Adds up the values of each answer's tokens. */
function byItem(items: PreparedCase[], values: number[]): Scores[] {
	let at = 0;
	return items.map(({ groups, answers }) =>
		groups.map(() => answers.map((answer) => sum(values.slice(at, (at += answer.length)))))
	);
}

/** Runs the trials together, sharing whatever work they have in common. */
export async function scoreTrials(model: Model, trials: Trial[], cache?: Cache): Promise<Scores[]> {
	const streams = await answerStreams(model, trials, undefined, cache);
	const items = trials.map((trial) => trial.item);
	return (await readOut(model, items, streams)).map((readout) => readout.scores);
}

/** Faster than the gaps of `scoreTrials`: a prompt's answers share their first normaliser, which cancels. */
export async function gapsOf(model: Model, trials: Trial[], cache?: Cache): Promise<number[]> {
	const streams = await answerStreams(model, trials, undefined, cache);
	const items = trials.map((trial) => trial.item);
	const answers = items.flatMap(({ groups, answers }) => groups.flatMap(() => answers));
	const first = await model.engine.logits(
		streams.map(([stream]) => stream),
		answers.map(([id]) => id)
	);
	const ids = answers.flatMap((answer) => answer.slice(1));
	const later = await model.engine.predict(
		streams.flatMap((each) => each.slice(1)),
		(logProbs, i) => logProbs[ids[i]]
	);
	const values = answers.flatMap((answer, i) => [first[i], ...later.splice(0, answer.length - 1)]);
	return byItem(items, values).map(gapOf);
}

export function inBatches<T extends Trial>(trials: T[], maxTokens: number = BATCH_TOKENS): T[][] {
	const batches: T[][] = [];
	let tokens = Infinity;
	for (const trial of trials) {
		const size = sum(trial.item.prompts, (prompt) => prompt.ids.length + trial.item.answers.flat().length);
		if (tokens + size > maxTokens) {
			batches.push([]);
			tokens = 0;
		}
		batches.at(-1)!.push(trial);
		tokens += size;
	}
	return batches;
}

/** Log-probabilities as `[case][group][answer]`. */
export async function score(
	model: Model,
	experiment: Experiment,
	onProgress?: (fraction: number) => void
): Promise<Scores[]> {
	const scores: Scores[] = [];
	for (const batch of inBatches(trialsOf(model, experiment))) {
		scores.push(...(await scoreTrials(model, batch)));
		onProgress?.(scores.length / experiment.cases.length);
	}
	return scores;
}
