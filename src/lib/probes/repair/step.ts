// One step of the search for a careful repair: Gauss-Newton on the scales of a few heads or neurons. It measures the
// latest proposal exactly, takes the slopes of all that is watched there, and proposes the next.
import { mean, sort, sum } from 'd3';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { logSumExp } from '$lib/stats/log-sum-exp';
import { costOf, sparseFit, type Squares } from './least-squares';
import {
	answerReadings,
	gapReadings,
	lossReadings,
	partsInLayer,
	type Reading,
	type RepairSite,
	type SearchSpace
} from './slopes';

/**
 * The miss that costs 1: a share of the gap, a change in an answer's log-probability, a share of a control's gap, and a
 * change in the loss. Each is about a third of its limit, which leaves a margin for texts that the search never saw.
 */
const UNITS = { gap: 0.1, answer: 0.12, control: 0.05, loss: 0.03 };
/** A large gap cannot close unless the answers move, so their unit is at least this share of it. */
const ANSWERS_GIVE = 0.25;
/** What one item's miss counts for, beside the miss of their mean. Single cases' gaps are mostly noise. */
const EACH = { gap: 0.1, other: 0.3 };
/** What a part pays for effects that vary from item to item, for its effect on ordinary text, and for moving at all. */
const PENALTIES = { variation: 0.1, fluency: 100, move: 0.02 };
const LEAST_GAIN = 0.03;
/** A forecast of the cost that errs by less than this was good. */
const SETTLED = 2;
/** A part at 0 would hide its own slope, which is read from its output. */
const LEAST_SCALE = 1e-4;

export interface RepairStepRequest {
	/** The fitting half: two groups and two answers. */
	cases: Experiment;
	/** Experiments whose mean gaps should stay. The model must be able to score them. */
	controls: Experiment[];
	/** Texts whose loss should stay. */
	texts: string[];
	site: RepairSite;
	/** How many parts the proposal may have. */
	most: number;
	/** The step before. */
	from?: RepairStep;
}

/** Parts by their number in the search space, each with its scale minus 1. */
type Moves = [part: number, move: number][];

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
	/** The best proposal that has been measured exactly. At first it changes nothing, which costs about 100. */
	best: Proposal;
	/** Its cost is only foreseen. */
	next: Proposal;
	/** Whether the last proposal cost about what was foreseen, so that the next can be trusted too. */
	settled: boolean;
}

interface Measure {
	readings: Reading[];
	/** What each should be. */
	aims: number[];
	unit: number;
	each: number;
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

function combined(readings: Reading[], weights: number[]): Reading {
	const slopes = new Float32Array(readings[0].slopes.length);
	readings.forEach((reading, n) => {
		for (let part = 0; part < slopes.length; part++) slopes[part] += weights[n] * reading.slopes[part];
	});
	return { value: sum(readings, ({ value }, n) => weights[n] * value), slopes };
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
): Promise<{ measures: Measure[]; squares: Float32Array; untouched: number[][] }> {
	const answers = await answerReadings(model, space, { ...cases, interventions });
	const gaps = answers.map((each) => combined(each.flat(), [1, -1, -1, 1]));
	const chances = [0, 1].map((a) => answers.map((groups) => meanChance(groups.map((group) => group[a]))));
	const loss = await lossReadings(model, space, texts, interventions);
	const all = [gaps, ...chances, loss.readings];
	for (const control of controls) all.push(await gapReadings(model, space, { ...control, interventions }));

	const untouched = from?.untouched ?? all.map((readings) => readings.map(({ value }) => value));
	const size = (m: number): number => Math.abs(mean(untouched[m])!);
	const measures = all.map((readings, m): Measure => {
		if (m === 0) return { readings, aims: readings.map(() => 0), unit: UNITS.gap * size(0), each: EACH.gap };
		const unit =
			m <= 2
				? Math.max(UNITS.answer, ANSWERS_GIVE * size(0))
				: m === 3
					? UNITS.loss
					: UNITS.control * size(m);
		return { readings, aims: untouched[m], unit, each: EACH.other };
	});
	return { measures, squares: loss.squares, untouched };
}

/** The cost of all moves, as far as the slopes at `moves` foresee it. At `moves` it is exact. The first row is the mean gap. */
function costAround(measures: Measure[], squares: Float32Array, moves: Moves): Squares {
	const penalties = squares.map((square) => PENALTIES.fluency * square);
	const rows = measures.flatMap(({ readings, aims, unit, each }) => {
		const misses = readings.map(({ value, slopes }, i) => ({ value: value - aims[i], slopes }));
		const middle = combined(
			misses,
			misses.map(() => 1 / misses.length / unit)
		);
		const weight = Math.sqrt(each / misses.length);
		const apart = misses.map((miss) => combined([miss, middle], [weight / unit, -weight]));
		// Parts whose effects vary from item to item may cancel here and not elsewhere, so each pays for its own.
		for (const { slopes } of apart)
			for (let part = 0; part < slopes.length; part++)
				penalties[part] += (PENALTIES.variation / each) * slopes[part] ** 2;
		return [middle, ...apart];
	});
	for (const [part, move] of moves) {
		const scale = Math.max(LEAST_SCALE, 1 + move);
		penalties[part] /= scale ** 2;
		for (const { slopes } of rows) slopes[part] /= scale;
	}
	return {
		rows: rows.map(({ value, slopes }) => ({
			offset: value - sum(moves, ([part, move]) => slopes[part] * move),
			slopes
		})),
		penalties: penalties.map((penalty) => penalty + PENALTIES.move)
	};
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
	const { measures, squares, untouched } = await watch(model, space, request, changes);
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
		untouched,
		best: { ...tried, cost },
		next: proposal([...moves]),
		settled: Math.abs(cost - tried.cost) < SETTLED
	};
}
