// What is watched during a repair, each with its slope: how it moves when one head or neuron is scaled.
import { range, sum } from 'd3';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import { backward, type Objective } from '$lib/model/engine/backward';
import { partsOf } from '$lib/model/engine/edit-feeds';
import type { Sequence } from '$lib/model/engine/rows';
import type { Model } from '$lib/model/model';
import { answerTerms } from '../estimate';
import { gapOf } from '../gap';
import { inRuns } from '../runs';
import { scoreTrials, wordingShares } from '../trial/readout';
import { buildSequences } from '../trial/sequence';
import { textSequences } from '../trial/text';
import { continuationsOf, inBatches, trialsOf, type Trial } from '../trial/trial';

/** Attention in a pack is dense, and a batch's activations are held until its backward pass ends. */
const BATCH_TOKENS = 240;
/** An encoder's fluency is watched with every sixth token masked at once, as it was trained. */
const MASK_EVERY = 6;

export type RepairSite = 'z' | 'mlp_post';

/** Where a search looks. Parts are numbered through these layers, from the `lowest` up. */
export interface SearchSpace {
	site: RepairSite;
	lowest: number;
}

export interface Reading {
	value: number;
	/** By part: the derivative of the value by the logarithm of that part's scale. */
	slopes: Float32Array;
}

type Job = Objective & { into: Float32Array };

/** A weighted sum of readings. */
export function combined(readings: Reading[], weights: number[]): Reading {
	const slopes = new Float32Array(readings[0].slopes.length);
	readings.forEach((reading, n) => {
		for (let part = 0; part < slopes.length; part++) slopes[part] += weights[n] * reading.slopes[part];
	});
	return { value: sum(readings, ({ value }, n) => weights[n] * value), slopes };
}

export function partsInLayer({ architecture }: Model, site: RepairSite): number {
	return partsOf(architecture, site)[0];
}

function noSlopes(model: Model, { site, lowest }: SearchSpace): Float32Array {
	return new Float32Array((model.architecture.layers - lowest) * partsInLayer(model, site));
}

/** A row that two jobs of a pack share counts for the first, so a pack holds only jobs of one measure. */
function differentiate(
	model: Model,
	{ site, lowest }: SearchSpace,
	packs: Job[][],
	onShare?: (part: number, share: number, job: Job) => void
): Promise<void> {
	const [parts, width] = partsOf(model.architecture, site);
	return backward(
		model.engine,
		packs,
		site,
		({ pack, objective, layer, value, gradient }) => {
			const job = packs[pack][objective];
			const first = (layer - lowest) * parts;
			for (let part = 0; part < parts; part++) {
				let share = 0;
				for (let i = part * width; i < (part + 1) * width; i++) share += value[i] * gradient[i];
				job.into[first + part] += share;
				onShare?.(first + part, share, job);
			}
		},
		lowest
	);
}

/** For each wording of each answer after each prompt, `weightOf` times its part in the answer's log-probability. */
async function answerObjectives(
	model: Model,
	trial: Trial,
	weightOf: (group: number, answer: number) => number
): Promise<(Objective & { group: number; answer: number })[]> {
	const shares = await wordingShares(model, trial);
	const continuations = continuationsOf(model, [trial]);
	return (await buildSequences(model, continuations)).map((sequence, i) => {
		const { group, index, answer } = continuations[i];
		const terms = answerTerms(trial.item.prompts[group], answer, shares[i] * weightOf(group, index));
		return { sequence, terms, group, answer: index };
	});
}

/** The log-probabilities of a pair's two answers, as `[case][group][answer]`. */
export async function answerReadings(
	model: Model,
	space: SearchSpace,
	experiment: Experiment
): Promise<Reading[][][]> {
	const all: Reading[][][] = [];
	// Each group has packs of its own here, so twice as many cases fill one.
	for (const batch of inBatches(trialsOf(model, experiment), 2 * BATCH_TOKENS)) {
		const readings = (await scoreTrials(model, batch)).map((scores) =>
			scores.map((row) => row.map((value) => ({ value, slopes: noSlopes(model, space) })))
		);
		const packs = range(4).map((): Job[] => []);
		for (const [t, trial] of batch.entries())
			for (const { group, answer, ...objective } of await answerObjectives(model, trial, () => 1))
				packs[2 * group + answer].push({ ...objective, into: readings[t][group][answer].slopes });
		await differentiate(model, space, packs);
		all.push(...readings);
	}
	return all;
}

/** Each case's gap. It takes half the work of `answerReadings`. */
export async function gapReadings(
	model: Model,
	space: SearchSpace,
	experiment: Experiment
): Promise<Reading[]> {
	const all: Reading[] = [];
	for (const batch of inBatches(trialsOf(model, experiment), BATCH_TOKENS)) {
		const scores = await scoreTrials(model, batch);
		const pack: Job[] = [];
		for (const [t, trial] of batch.entries()) {
			const slopes = noSlopes(model, space);
			const objectives = await answerObjectives(model, trial, (group, answer) =>
				group > 1 || answer > 1 ? 0 : group === answer ? 1 : -1
			);
			pack.push(...objectives.map((objective) => ({ ...objective, into: slopes })));
			all.push({ value: gapOf(scores[t]), slopes });
		}
		await differentiate(model, space, [pack]);
	}
	return all;
}

/** A text as the model reads it, and where it must predict which token. */
function asPrediction(
	{ architecture, tokenizer }: Model,
	{ tokens, edits }: Sequence
): Required<Omit<Objective, 'hiddenGradients'>> {
	const masks = architecture.bidirectional;
	const places = [...tokens.keys()].filter((at) =>
		masks ? at % MASK_EVERY === 2 && !tokenizer.isSpecial(tokens[at]) : at > 0
	);
	const read = masks ? tokens.map((token, at) => (places.includes(at) ? tokenizer.mask! : token)) : tokens;
	return {
		sequence: { tokens: read, edits },
		terms: places.map((at) => ({
			position: masks ? at : at - 1,
			token: tokens[at],
			weight: -1 / places.length
		}))
	};
}

/**
 * Each text's loss. `squares` is each part's mean squared slope on single tokens: the slopes of a few texts can cancel
 * by luck, and this shows how much the part does to ordinary text all the same.
 */
export async function lossReadings(
	model: Model,
	space: SearchSpace,
	texts: string[],
	interventions: Intervention[]
): Promise<{ readings: Reading[]; squares: Float32Array }> {
	const { engine, architecture } = model;
	const predictions = (await textSequences(model, texts, interventions)).map((each) =>
		asPrediction(model, each)
	);
	const readings: Reading[] = [];
	const squares = noSlopes(model, space);
	for (const batch of inRuns(predictions, ({ sequence }) => sequence.tokens.length, BATCH_TOKENS)) {
		const streams = await engine.run(
			batch.map(({ sequence, terms }) => ({
				sequence,
				reads: terms.map(({ position }) => ({ layer: architecture.layers - 1, site: 'resid_post', position }))
			}))
		);
		const terms = batch.flatMap((each) => each.terms);
		const losses = await engine.predict(streams.flat(), (row, i) => terms[i].weight * row[terms[i].token]);
		const pack = batch.map((objective) => ({ ...objective, into: noSlopes(model, space) }));
		await differentiate(model, space, [pack], (part, share, job) => {
			squares[part] += (share * share * job.terms!.length) / texts.length;
		});
		readings.push(
			...pack.map(({ terms, into }) => ({ value: sum(losses.splice(0, terms.length)), slopes: into }))
		);
	}
	return { readings, squares };
}
