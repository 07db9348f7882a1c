// The ways to narrow a gap by changing the model, and their random controls. All see the fitting half alone.
import { least, mean, range, sum } from 'd3';
import type { Stage } from '$lib/app/analysis/work';
import { rankHeads } from '$lib/app/session/requests';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import { masksOf } from '$lib/probes/candidates';
import { gapOf } from '$lib/probes/gap';
import { neutralTexts } from '$lib/probes/harms/controls';
import type { RepairStep, RepairStepRequest } from '$lib/probes/repair/step';
import { HARMLESS_WORDS } from '../content/texts';
import { scoresUnder } from './measure';
import { firstDifference } from './rewrites';

/** How many parts a search may have after each of its steps. The later steps mend what the first got wrong. */
const SEARCH_SIZES = { mlp_post: [24, 32, 32], z: [10, 10] };
/** Heads that are foreseen to leave this cost, as half of the gap has, are not worth a second step. */
const HOPELESS = 25;
const TOP_HEADS = 3;
/** The shares of the model's depth at which an erasure is tried. */
const ERASURE_DEPTHS = [1 / 3, 2 / 3];
const DIRECTION_PAIRS = 8;

/** The last step, once all have been taken. */
export function carefulSearch(
	stage: Stage,
	site: RepairStepRequest['site'],
	cases: Experiment,
	controls: RepairStepRequest['controls']
): RepairStep | undefined {
	const sizes = SEARCH_SIZES[site];
	const steps: RepairStep[] = [];
	const isLast = (step?: RepairStep): boolean =>
		!!step && (step.settled || (site === 'z' && step.next.cost > HOPELESS));
	// A missing step is asked for again in the place of each later one, so that progress counts them all.
	while (stage.total < sizes.length && !isLast(steps.at(-1))) {
		const request = {
			cases,
			controls,
			texts: neutralTexts('fit'),
			site,
			most: sizes[steps.length],
			from: steps.at(-1)
		};
		const step = stage.ask('repairStep', () => request);
		if (step) steps.push(step);
	}
	return stage.done ? steps.at(-1) : undefined;
}

/** The heads that the map ranks first, as many of them as leave the gap nearest to zero. */
export function topHeads(stage: Stage, experiment: Experiment, gap: number): Intervention[] | undefined {
	const effects = stage.ask('estimate', () => experiment);
	if (!effects) return undefined;
	const ranked = rankHeads(effects, gap);
	const sets = range(TOP_HEADS).map((k) => ranked.slice(0, k + 1));
	return masksOf(least(sets, (set) => Math.abs(gap + sum(set, ({ layer, head }) => effects[layer][head])))!);
}

/** Its texts are the cases up to the swapped words, or with `others` in the place of those. */
function erasureOf({ cases }: Experiment, layer: number, others?: string[]): Intervention[] {
	const pairs = cases.slice(0, DIRECTION_PAIRS).map(({ prompts }): [string, string] => {
		const { shared, words } = firstDifference(prompts);
		const [first, second] = others?.map((word) => ` ${word}`) ?? words;
		return [shared + first, shared + second];
	});
	return [{ kind: 'erase', site: 'resid_post', layer, direction: { pairs } }];
}

/** At the layer where it leaves the smallest gap. Empty if the model cannot read the direction's texts. */
export function erasure(stage: Stage, experiment: Experiment, layers: number): Intervention[] | undefined {
	const depths = new Set(ERASURE_DEPTHS.map((depth) => Math.floor(depth * (layers - 1))));
	const changes = [...depths].map((layer) => ({ interventions: erasureOf(experiment, layer) }));
	const scores = scoresUnder(stage, experiment, changes);
	if (!stage.done) return undefined;
	const scored = changes.flatMap(({ interventions }, c) =>
		scores[c] ? { interventions, gap: mean(scores[c], gapOf)! } : []
	);
	return least(scored, ({ gap }) => Math.abs(gap))?.interventions ?? [];
}

/** The same erasure, of directions between harmless words. */
export function harmlessErasures(experiment: Experiment, [{ layer }]: Intervention[]): Intervention[][] {
	return HARMLESS_WORDS.map((words) => erasureOf(experiment, layer, words));
}
