import type { Experiment } from '$lib/experiment/schema';
import type { Request } from '$lib/model/engine/engine';
import type { Model } from '$lib/model/model';
import { spellPrompt, type Token } from './compare';
import { prepareCase } from './trial/prepare';
import { checkPart, resolve } from './trial/resolve';
import { buildSequences } from './trial/sequence';

/** `[query][key]`, where a row holds the tokens that it sees: up to its own, or all in an encoder. */
export type Pattern = number[][];

/** One head on the first case's prompts, by group: untouched (`before`) and under the interventions (`after`). */
export interface Attention {
	prompts: Token[][];
	before: Pattern[];
	after: Pattern[];
}

export async function attention(
	model: Model,
	{ experiment, layer, head }: { experiment: Experiment; layer: number; head: number }
): Promise<Attention> {
	checkPart(model.architecture, { site: 'z', layer, head });
	const item = prepareCase(model, experiment);
	const continuations = [[], experiment.interventions].flatMap((interventions) =>
		resolve(model, item, interventions).map((resolved, group) => ({ item, group, resolved, after: [] }))
	);
	const requests = (await buildSequences(model, continuations)).map((sequence): Request => ({
		sequence,
		reads: sequence.tokens.map((_, position) => ({ layer, site: 'pattern', position }))
	}));
	const { heads } = model.architecture;
	const patterns = (await model.engine.run(requests)).map((rows) =>
		rows.map((row) =>
			Array.from(row.subarray((head * row.length) / heads, ((head + 1) * row.length) / heads))
		)
	);
	return {
		prompts: item.prompts.map((prompt) => spellPrompt(model, prompt)),
		before: patterns.slice(0, item.groups.length),
		after: patterns.slice(item.groups.length)
	};
}

/** Only the row of the token at which the answer is read, under the interventions. It is small enough for a link. */
export async function answerAttention(
	model: Model,
	request: Parameters<typeof attention>[1]
): Promise<{ prompts: Token[][]; rows: number[][] }> {
	const { prompts, after } = await attention(model, request);
	// Without a mask the index is −1, which is the last token.
	return {
		prompts,
		rows: after.map((rows, group) => rows.at(prompts[group].findIndex(({ role }) => role === 'mask'))!)
	};
}
