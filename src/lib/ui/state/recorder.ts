import { range } from 'd3';
import type { CatalogueEntry } from '../../model/checkpoint/catalogue';
import type { Model } from '../../model/model';
import { probe, type ProbeName, type RequestOf, type ResultOf } from '../../probes';
import { candidate } from '../../probes/candidates';
import { gapOf } from '../../probes/gap';
import { exampleDraft, GROUPS, othersExperiment, pairExperiment } from './draft';
import type { Recording } from './recording';
import { attentionRequest, keyOf, NAMED_HEADS, rankHeads, sweepExperiment, under } from './requests';

/** Asks what the page asks on the opening example, under every combination of the heads that it names. */
export async function record(
	model: Model,
	{ id, revision }: CatalogueEntry,
	onProgress?: (fraction: number) => void
): Promise<Recording> {
	const results: Recording['results'] = {};
	async function ask<N extends ProbeName>(name: N, request: RequestOf<N>): Promise<ResultOf<N>> {
		return (results[keyOf(name, request)] ??= rounded(await probe(name)(model, request))) as ResultOf<N>;
	}

	const draft = exampleDraft(id);
	const [pair, others] = [pairExperiment(draft), othersExperiment(draft)];
	const { method } = draft;
	const sweeps: number[][][] = [];
	for (const part of ['z', 'attn_out', 'mlp_out'] as const) {
		const experiment = sweepExperiment(pair, { ...method, part });
		sweeps.push(
			(await ask('sweep', { experiment, estimates: await ask('estimate', experiment) })).effects as number[][]
		);
	}
	const heads = rankHeads(sweeps[0], gapOf((await ask('compare', pair)).before)).slice(0, NAMED_HEADS);

	for (const bits of range(2 ** heads.length)) {
		const masks = heads
			.filter((_, i) => bits & (1 << i))
			.map(({ layer, head }) => candidate({ ...method, part: 'z' }, GROUPS, layer, head));
		await ask('compare', under(pair, masks));
		await ask('lens', under(pair, masks));
		for (const head of heads) await ask('attention', attentionRequest(under(pair, masks), head));
		await ask('survey', { experiment: under(others, masks), randomHeads: false });
		if (masks.length > 0) await ask('survey', { experiment: under(others, masks), randomHeads: true });
		onProgress?.((bits + 1) / 2 ** heads.length);
	}
	return { model: id, revision, backend: 'wasm', architecture: model.architecture, heads, results };
}

/** To five decimals, beyond which backends differ anyway. */
function rounded<T>(result: T): T {
	return JSON.parse(
		JSON.stringify(result, (_, value) => (typeof value === 'number' ? Number(value.toFixed(5)) : value))
	);
}
