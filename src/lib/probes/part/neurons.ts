// One backward pass estimates what masking each neuron does to a gap, and the strongest are then masked for real.
import { sort } from 'd3';
import type { Part } from '$lib/experiment/part';
import type { Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { masksOf } from '../candidates';
import { gapReadings } from '../repair/slopes';
import { requireGap } from '../trial/prepare';
import { gapsOf } from '../trial/readout';
import { inBatches, trialsOf } from '../trial/trial';

const CONFIRMED = 12;

export interface NeuronRanking {
	/** How many neurons were ranked. */
	of: number;
	/** By the size of the estimate until all have been run, and then by that of the exact effect. */
	strongest: { part: Part; estimate: number; exact?: number }[];
}

/** For the first case, under its interventions. */
export async function neurons(
	model: Model,
	whole: Experiment,
	report?: (partial: NeuronRanking) => void
): Promise<NeuronRanking> {
	const experiment = { ...whole, cases: whole.cases.slice(0, 1) };
	const [trial] = trialsOf(model, experiment);
	requireGap(trial.item);
	const { dMlp } = model.architecture;
	const [{ value: gap, slopes }] = await gapReadings(model, { site: 'mlp_post', lowest: 0 }, experiment);
	const strongest: NeuronRanking['strongest'] = sort(slopes.keys(), (i) => -Math.abs(slopes[i]))
		.slice(0, CONFIRMED)
		.map((i) => ({
			part: { site: 'mlp_post', layer: Math.floor(i / dMlp), neuron: i % dMlp },
			estimate: -slopes[i]
		}));

	const variants = strongest.map((each) => ({
		item: trial.item,
		interventions: [...trial.interventions, ...masksOf([each.part])],
		each
	}));
	for (const batch of inBatches(variants)) {
		report?.({ of: slopes.length, strongest });
		const gaps = await gapsOf(model, batch, model.engine.cache.scratch());
		batch.forEach(({ each }, i) => (each.exact = gaps[i] - gap));
	}
	return { of: slopes.length, strongest: sort(strongest, ({ exact }) => -Math.abs(exact!)) };
}
