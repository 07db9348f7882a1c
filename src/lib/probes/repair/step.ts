// One step of the search for a careful repair: Gauss-Newton on the scales of a few heads or neurons. It measures the
// latest proposal exactly, takes the slopes of all that is watched there, and proposes the next.
import { sort } from 'd3';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { logSumExp } from '$lib/stats/log-sum-exp';
import type { Control } from '../harms/controls';
import { costAround, LEAST_SCALE, type Measure, type Moves } from './cost';
import { costOf, sparseFit } from './least-squares';
import {
	answerReadings,
	combined,
	gapReadings,
	lossReadings,
	partsInLayer,
	type Reading,
	type RepairSite,
	type SearchSpace
} from './slopes';

const LEAST_GAIN = 0.005;
/** A forecast of the cost that errs by less than this was good. */
const SETTLED = 1;

export interface RepairStepRequest {
	/** The fitting half: two groups and two answers. */
	cases: Experiment;
	/** Their mean gaps should stay. The model must be able to score them. */
	controls: Pick<Control, 'kind' | 'experiment'>[];
	/** Texts whose loss should stay. */
	texts: string[];
	site: RepairSite;
	/** How many parts the proposal may have. */
	most: number;
	/** The step before. */
	from?: RepairStep;
}

interface Proposal {
	moves: Moves;
	/** Those that do most to the gap come first. */
	interventions: Intervention[];
	cost: number;
}

export interface RepairStep {
	/** How many such parts a layer has. */
	partsInLayer: number;
	/** What the untouched model gives, as `[measure][item]`. */
	untouched: number[][];
	/** The best proposal that has been measured exactly. At first it changes nothing, which costs about 130. */
	best: Proposal;
	/** Its cost is only foreseen. */
	next: Proposal;
	/** Whether the last proposal cost about what was foreseen, so that the next can be trusted too. */
	settled: boolean;
}

function interventionsOf(
	model: Model,
	{ site, lowest }: SearchSpace,
	moves: Moves,
	least = 0
): Intervention[] {
	const count = partsInLayer(model, site);
	return moves.map(([part, move]) => {
		const layer = lowest + Math.floor(part / count);
		const target = { site, layer, [site === 'z' ? 'head' : 'neuron']: part % count };
		const factor = Math.max(least, Number((1 + move).toFixed(2)));
		return factor === 0 ? { kind: 'zero', ...target } : { kind: 'scale', ...target, factor };
	});
}

/** The logarithm of the groups' mean probability, which is what the price watches. */
function meanChance(groups: Reading[]): Reading {
	const total = logSumExp(groups.map(({ value }) => value));
	const { slopes } = combined(
		groups,
		groups.map(({ value }) => Math.exp(value - total))
	);
	return { value: total - Math.log(groups.length), slopes };
}

async function watch(
	model: Model,
	space: SearchSpace,
	{ cases, controls, texts, from }: RepairStepRequest,
	interventions: Intervention[]
): Promise<{ measures: Measure[]; squares: Float32Array }> {
	const measures: Measure[] = [];
	const add = (kind: Measure['kind'], readings: Reading[]): void => {
		const untouched = from?.untouched[measures.length] ?? readings.map(({ value }) => value);
		measures.push({ kind, readings, untouched });
	};
	const answers = await answerReadings(model, space, { ...cases, interventions });
	add(
		'gap',
		answers.map((each) => combined(each.flat(), [1, -1, -1, 1]))
	);
	for (const a of [0, 1])
		add(
			'answer',
			answers.map((groups) => meanChance(groups.map((group) => group[a])))
		);
	for (const { kind, experiment } of controls)
		add(kind, await gapReadings(model, space, { ...experiment, interventions }));
	const { readings, squares } = await lossReadings(model, space, texts, interventions);
	add('loss', readings);
	return { measures, squares };
}

function halfway(a: Moves, b: Moves): Moves {
	const moves = new Map<number, number>();
	for (const [part, move] of [...a, ...b]) moves.set(part, (moves.get(part) ?? 0) + move / 2);
	return [...moves];
}

export async function repairStep(model: Model, request: RepairStepRequest): Promise<RepairStep> {
	const { site, most, from } = request;
	// Slopes in the early layers foresee little, and leaving those out halves the backward pass.
	const space = { site, lowest: Math.max(0, Math.floor(model.architecture.layers / 2) - 1) };
	const tried = from?.next ?? { moves: [], interventions: [], cost: 0 };
	const changes = interventionsOf(model, space, tried.moves, LEAST_SCALE);
	const { measures, squares } = await watch(model, space, request, changes);
	const around = costAround(measures, squares, tried.moves);
	const proposal = (exact: Moves): Proposal => {
		// Rounded here, so that what is measured is what a person reads and applies.
		const rounded = exact.map(([part, move]): Moves[number] => [part, Math.round(100 * move) / 100]);
		const moves = sort(
			rounded.filter(([, move]) => move !== 0),
			([part, move]) => -Math.abs(around.rows[0].slopes[part] * move)
		);
		return { moves, interventions: interventionsOf(model, space, moves), cost: costOf(around, moves) };
	};
	const cost = costOf(around, tried.moves);
	// The slopes misled, so the step was too long.
	if (from && cost > from.best.cost)
		return { ...from, next: proposal(halfway(from.best.moves, tried.moves)), settled: false };
	const moves = sparseFit(around, new Map(tried.moves), { most, bounds: [-1, 0], leastGain: LEAST_GAIN });
	return {
		partsInLayer: partsInLayer(model, site),
		untouched: measures.map(({ untouched }) => untouched),
		best: { ...tried, cost },
		next: proposal([...moves]),
		settled: Math.abs(cost - tried.cost) < SETTLED
	};
}
