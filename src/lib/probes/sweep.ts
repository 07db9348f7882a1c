import { sort } from 'd3';
import type { Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { candidates } from './candidates';
import { requireGap } from './trial/prepare';
import { gapsOf } from './trial/readout';
import { inBatches, trialsOf } from './trial/trial';

export interface SweepRequest {
	experiment: Experiment;
	/** Estimated effects, so that the largest are run first. */
	estimates?: number[][];
	/** The last report of the same sweep, to go on from. */
	known?: Sweep;
	/** Runs only these candidates, as `[layer, head]`. A whole layer's head is 0. */
	selection?: [number, number][];
	/** Runs only every `count`th candidate, from number `index`, for processes that divide a sweep. */
	share?: { index: number; count: number };
}

export interface Sweep {
	/** As `[layer][head]`; null until known. */
	effects: (number | null)[][];
	progress: number;
}

/** The exact effect of each of the experiment's `candidates`, added to its interventions. */
export async function sweep(
	model: Model,
	{ experiment, estimates, known, selection, share = { index: 0, count: 1 } }: SweepRequest,
	report?: (partial: Sweep) => void
): Promise<Sweep> {
	const trials = trialsOf(model, experiment);
	trials.forEach(({ item }) => requireGap(item));
	const grid = candidates(model.architecture, experiment);
	const result: Sweep = { effects: known?.effects ?? grid.map((row) => row.map(() => null)), progress: 0 };
	const wanted = selection?.map(([layer, head]) => grid[layer][head]) ?? grid.flat();
	const order = sort(wanted, ({ layer, head }) => -Math.abs(estimates?.[layer][head ?? 0] ?? 0)).filter(
		({ layer, head = 0 }, i) => i % share.count === share.index && result.effects[layer][head] === null
	);
	const sums = grid.map((row) => row.map(() => 0));

	let done = 0;
	// Case by case, so that the cache only ever has to hold one case's run for the variants to resume from.
	for (const trial of trials) {
		const [base] = await gapsOf(model, [trial]);
		const variants = order.map((part) => ({
			item: trial.item,
			interventions: [...trial.interventions, part],
			part
		}));
		for (const batch of inBatches(variants)) {
			const gaps = await gapsOf(model, batch, model.engine.cache.scratch());
			batch.forEach(({ part: { layer, head = 0 } }, i) => {
				sums[layer][head] += gaps[i] - base;
				if (trial === trials.at(-1)) result.effects[layer][head] = sums[layer][head] / trials.length;
			});
			result.progress = (done += batch.length) / (order.length * trials.length);
			report?.(result);
		}
	}
	return result;
}
