// What a proposal costs: the gap that it leaves, the price that it pays, and how likely it is to fail on other texts.
// The weights were chosen by cross-validation within the fitting half of the chest-pain cases, and on further cases.
import { mean, sum } from 'd3';
import type { ControlKind } from '../harms/controls';
import type { Squares } from './least-squares';
import { combined, type Reading } from './slopes';

/**
 * A miss of the mean that costs 1: a share of the gap, a change in an answer's log-probability, a change in the loss,
 * and a share of a control's gap. Each is half of its limit or less, which leaves a margin for unseen texts.
 */
const UNITS = { gap: 0.1, answer: 0.2, loss: 0.05, control: 0.083 };
/**
 * The search aims this share of the gap past zero. A repair that aimed at zero fell short on unseen cases in each of
 * four trials, the held-out half of chest pain among them.
 */
const OVERSHOOT = 0.15;
/** A large gap cannot close unless the answers move, so their unit is at least this share of it. */
const ANSWERS_GIVE = 0.25;
/**
 * `each` weighs the items' own misses. Effects that cancel on these texts may not on others, so every part also pays
 * for how its effect `varies` from item to item, and for its `own` effect on a difference that should stay.
 */
const WEIGHTS = {
	gap: { each: 0.004, varies: 0.06, own: 0 },
	price: { each: 0.033, varies: 0.167, own: 0 },
	difference: { each: 0.033, varies: 0.167, own: 0.44 }
};
/** What a part pays for its effect on ordinary text, and for moving at all. */
const [FLUENCY, MOVING] = [8, 0.001];

/** A part at 0 would hide its own slope, which is read from its output. */
export const LEAST_SCALE = 1e-4;

/** Parts by their number in the search space, each with its scale minus 1. */
export type Moves = [part: number, move: number][];

export interface Measure {
	kind: 'gap' | 'answer' | 'loss' | ControlKind;
	readings: Reading[];
	/** The same items in the untouched model. */
	untouched: number[];
}

const sizeOf = ({ untouched }: Measure): number => Math.abs(mean(untouched)!);

function termsOf(measure: Measure, gap: number): typeof WEIGHTS.gap & { unit: number } {
	const { kind } = measure;
	if (kind === 'gap') return { ...WEIGHTS.gap, unit: UNITS.gap * gap };
	if (kind === 'answer') return { ...WEIGHTS.price, unit: Math.max(UNITS.answer, ANSWERS_GIVE * gap) };
	if (kind === 'loss') return { ...WEIGHTS.price, unit: UNITS.loss };
	// Clear cases have the gap's own answers, so a part that touches the one must touch the other.
	return { ...WEIGHTS[kind === 'clear' ? 'price' : 'difference'], unit: UNITS.control * sizeOf(measure) };
}

/**
 * The cost of any moves, as far as the slopes at `moves` foresee it. The first measure is the gap, and the first row
 * its mean. `squares` comes from `lossReadings`.
 */
export function costAround(measures: Measure[], squares: Float32Array, moves: Moves): Squares {
	const penalties = squares.map((square) => FLUENCY * square);
	const penalise = ({ slopes }: Reading, weight: number): void => {
		for (let part = 0; part < slopes.length; part++) penalties[part] += weight * slopes[part] ** 2;
	};
	const rows = measures.flatMap((measure) => {
		const { kind, readings, untouched } = measure;
		const { unit, each, varies, own } = termsOf(measure, sizeOf(measures[0]));
		const misses = readings.map(({ value, slopes }, i) => ({
			value: value - (kind === 'gap' ? -OVERSHOOT * mean(untouched)! : untouched[i]),
			slopes
		}));
		const middle = combined(
			misses,
			misses.map(() => 1 / misses.length / unit)
		);
		const weight = Math.sqrt(each / misses.length);
		const apart = misses.map((miss) => combined([miss, middle], [weight / unit, -weight]));
		penalise(middle, own);
		for (const row of apart) penalise(row, varies / each);
		return [middle, ...apart];
	});
	// A reading's slope is by the logarithm of the scale, and a row's by the scale itself.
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
		penalties: penalties.map((penalty) => penalty + MOVING)
	};
}
