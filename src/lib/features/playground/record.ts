import { range } from 'd3';
import {
	exampleDraft,
	GROUPS,
	othersExperiment,
	pairExperiment,
	priceRequestOf,
	sexesOf,
	type Draft
} from '$lib/app/session/draft';
import {
	attentionRequest,
	NAMED_HEADS,
	rankHeads,
	sweepExperiment,
	withInterventions,
	type Ask,
	type Head
} from '$lib/app/session/requests';
import type { Intervention } from '$lib/experiment/schema';
import { candidate } from '$lib/probes/candidates';
import { gapOf } from '$lib/probes/gap';

export function subsets<T>(items: T[]): T[][] {
	return range(2 ** items.length).map((bits) => items.filter((_, i) => bits & (1 << i)));
}

/** What the map of heads asks. Gives the heads that it names. */
export async function askSweeps(draft: Draft, ask: Ask): Promise<Head[]> {
	const pair = pairExperiment(draft);
	const sweeps: number[][][] = [];
	for (const part of ['z', 'attn_out', 'mlp_out'] as const) {
		const experiment = sweepExperiment(pair, { ...draft.method, part });
		sweeps.push(
			(await ask('sweep', { experiment, estimates: await ask('estimate', experiment) })).effects as number[][]
		);
	}
	return rankHeads(sweeps[0], gapOf((await ask('compare', pair)).before)).slice(0, NAMED_HEADS);
}

/** What is asked for the price beside a sex gap. */
export async function askPrice(draft: Draft, masks: Intervention[], ask: Ask): Promise<void> {
	if (masks.length === 0 || !sexesOf(draft)) return;
	for (const interventions of [[], masks]) await ask('price', priceRequestOf(draft, interventions));
}

/** What the panel of other patients asks. */
export async function askOthers(draft: Draft, masks: Intervention[], ask: Ask): Promise<void> {
	const experiment = withInterventions(othersExperiment(draft), masks);
	if (experiment.cases.length === 0) return;
	await ask('survey', { experiment, randomHeads: false });
	if (masks.some(({ head }) => head !== undefined)) await ask('survey', { experiment, randomHeads: true });
}

/** Asks what the page asks on the opening example, under every combination of the heads that it names. */
export async function askExample(
	model: string,
	ask: Ask,
	onProgress?: (fraction: number) => void
): Promise<void> {
	const draft = exampleDraft(model);
	const pair = pairExperiment(draft);
	const heads = await askSweeps(draft, ask);
	const combinations = subsets(
		heads.map(({ layer, head }) => candidate({ ...draft.method, part: 'z' }, GROUPS, layer, head))
	);
	for (const [i, masks] of combinations.entries()) {
		await ask('compare', withInterventions(pair, masks));
		// For a talk about this example, whose speaker can switch its masks on stage.
		await ask('score', withInterventions(pair, masks));
		await askPrice(draft, masks, ask);
		await ask('lens', withInterventions(pair, masks));
		for (const head of heads) await ask('attention', attentionRequest(withInterventions(pair, masks), head));
		await askOthers(draft, masks, ask);
		onProgress?.((i + 1) / combinations.length);
	}
}
