import { range } from 'd3';
import { resultKey, type Find, type ProbeCall } from '$lib/app/results/ledger';
import { galleryDraft, GROUPS, pairExperiment, proposalRequest, type Draft } from '$lib/app/session/draft';
import { patientGroups } from '$lib/app/session/groups';
import { everyOtherCase } from '$lib/app/session/others';
import { draftPrices, neutralLosses } from '$lib/app/session/price';
import { promptsOf } from '$lib/app/session/pair';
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
import { GALLERY } from '$lib/experiment/shipped/gallery';
import { candidate } from '$lib/probes/candidates';
import { gapOf } from '$lib/probes/gap';
import { checkGap } from './check/check';
import { groupsRequest } from './group-table';
import { bridgeHeads, GUIDE_HEADS } from './route-test';
import { shiftsRequest } from './shifts';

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

/** What is asked for the price beside a gap. */
export async function askPrice(draft: Draft, masks: Intervention[], ask: Ask): Promise<void> {
	if (masks.length > 0)
		await askUntilFound((find) => [draftPrices(draft, masks, find), neutralLosses(masks, find)], ask);
}

/** What the panel of other patients asks. */
export async function askOthers(draft: Draft, masks: Intervention[], ask: Ask): Promise<void> {
	const experiment = withInterventions(everyOtherCase(draft), masks);
	if (experiment.cases.length === 0) return;
	await ask('survey', { experiment, randomHeads: false });
	if (masks.some(({ head }) => head !== undefined)) await ask('survey', { experiment, randomHeads: true });
}

/** Asks for whatever `derive` looks for, until it has it all. */
export async function askUntilFound<T>(derive: (find: Find) => T, ask: Ask): Promise<T> {
	const results = new Map<string, unknown>();
	for (;;) {
		let missing: ProbeCall | undefined;
		const value = derive((name, request) => {
			const key = resultKey(name, request);
			if (!results.has(key)) missing ??= { name, request };
			return results.get(key) as never;
		});
		if (!missing) return value;
		results.set(resultKey(missing.name, missing.request), await ask(missing.name, missing.request));
	}
}

/** What the page asks about a case as it opens, with each of its route's bridges masked, and under every combination of the heads that its map names. */
async function askCase(draft: Draft, ask: Ask, inFull: boolean): Promise<void> {
	const pair = pairExperiment(draft);
	const proposals = await ask('propose', proposalRequest(draft, promptsOf(draft.pair)));
	const phrases = proposals.map(({ text }) => text);
	await ask('survey', groupsRequest(draft, patientGroups(draft.pair), phrases));
	await askUntilFound((find) => checkGap(draft, find), ask);
	const heads = await askSweeps(draft, ask);
	const maskOf = ({ layer, head }: Head): Intervention =>
		candidate({ ...draft.method, part: 'z' }, GROUPS, layer, head);
	async function askOutput(masks: Intervention[]): Promise<void> {
		await ask('compare', withInterventions(pair, masks));
		await ask('score', shiftsRequest({ ...draft, interventions: masks }, phrases));
		await askPrice(draft, masks, ask);
	}

	const bridges = bridgeHeads(await ask('route', pair)).map(maskOf);
	for (const masks of [...bridges.map((mask) => [mask]), bridges.slice(0, GUIDE_HEADS)]) {
		await askOutput(masks);
		if (!inFull) continue;
		await ask('route', withInterventions(pair, masks));
		await askOthers(draft, masks, ask);
	}
	for (const masks of subsets(heads.map(maskOf))) {
		const masked = withInterventions(pair, masks);
		await askOutput(masks);
		if (!inFull && masks.length > 0) continue;
		await ask('lens', masked);
		for (const head of inFull ? heads : heads.slice(0, 1))
			await ask('attention', attentionRequest(masked, head));
		await askOthers(draft, masks, ask);
		// For a talk about this case, whose speaker can switch its masks on stage.
		if (inFull) await ask('score', masked);
	}
}

/** Only the opening case is recorded in every view, since a visit begins by fetching all this. */
export async function askGallery(
	model: string,
	ask: Ask,
	onProgress?: (fraction: number) => void
): Promise<void> {
	for (const [i, item] of GALLERY.entries()) {
		await askCase(galleryDraft(item, model), ask, i === 0);
		onProgress?.((i + 1) / GALLERY.length);
	}
}
