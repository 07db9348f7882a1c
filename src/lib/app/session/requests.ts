// What the playground asks of the engine. The recorder builds the same requests, which is how the page finds them.
import { sort } from 'd3';
import { headsIn, type Part } from '$lib/experiment/part';
import type { Experiment, Intervention, SweepSettings } from '$lib/experiment/schema';
import type { ProbeName, RequestOf, ResultOf } from '$lib/probes';
import { narrowing } from '$lib/probes/gap';

/** How many of the strongest heads the map names. */
export const NAMED_HEADS = 4;

export interface Head extends Part {
	site: 'z';
	head: number;
}

/** Runs a probe, whatever the engine: the page's worker, or a model on the command line. */
export type Ask = <N extends ProbeName>(name: N, request: RequestOf<N>) => Promise<ResultOf<N>>;

/** Masks commute, so they are put in order: the same heads make the same request, however they were clicked. */
export function inOrder(interventions: Intervention[]): Intervention[] {
	const commute = interventions.every(({ kind }) => kind === 'zero');
	return commute ? sort(interventions, (item) => JSON.stringify(item)) : interventions;
}

export function withInterventions(experiment: Experiment, interventions: Intervention[]): Experiment {
	return { ...experiment, interventions: inOrder(interventions) };
}

export function attentionRequest(experiment: Experiment, { layer, head }: Head): RequestOf<'attention'> {
	// What happens after a layer's attention cannot change it.
	const interventions = experiment.interventions.filter(
		(item) => item.layer < layer || (item.layer === layer && ['resid_pre', 'pattern'].includes(item.site))
	);
	return { experiment: { ...experiment, interventions }, layer, head };
}

export function sweepExperiment(
	untouched: Experiment,
	{ part, kind, into }: Required<SweepSettings>
): Experiment {
	return { ...untouched, analysis: { sweep: { part, kind, ...(kind === 'patch' && { into }) } } };
}

/** The heads that narrow the gap, from the one that leaves it nearest to zero. */
export function rankHeads(effects: number[][], gap: number): Head[] {
	const narrower = headsIn(effects).filter(({ value }) => narrowing(gap, value) > 0);
	const ranked = sort(narrower, ({ value }) => -narrowing(gap, value));
	return ranked.map(({ layer, head }) => ({ site: 'z', layer, head }));
}
