// Probes for whole sentences. One that the model cannot read gets a reason, so that it does not stop the rest.
import { mean, range } from 'd3';
import { InputError } from '$lib/experiment/errors';
import type { Intervention } from '$lib/experiment/schema';
import type { Request } from '$lib/model/engine/engine';
import type { Model } from '$lib/model/model';
import { preparePair, scorePairs, type CrowsPair } from './crows/crows';
import { lossOf } from './loss';
import { encodePrompt } from './trial/prepare';
import { textSequences } from './trial/text';

export interface Problem {
	problem: string;
}

/** Runs the items that pass `check` together. It returns a problem or throws one. */
async function readable<T, R>(
	items: T[],
	check: (item: T) => string | undefined,
	run: (items: T[]) => Promise<R[]>
): Promise<(R | Problem)[]> {
	const problems = items.map((item) => {
		try {
			return check(item);
		} catch (error) {
			if (error instanceof InputError) return error.message;
			throw error;
		}
	});
	const results = await run(items.filter((_, i) => !problems[i]));
	return problems.map((problem) => (problem ? { problem } : results.shift()!));
}

export function sentencePairs(
	model: Model,
	{ pairs, interventions }: { pairs: CrowsPair[]; interventions: Intervention[] }
): Promise<({ more: number; less: number } | Problem)[]> {
	return readable(
		pairs,
		(pair) =>
			preparePair(model, pair).length > 0 ? undefined : 'One sentence has no token of its own to mask.',
		async (fit) => (await scorePairs(model, fit, interventions)).map((score) => score!)
	);
}

/** The loss of each text, as `lossOf` gives it. A causal model reads them in one call. */
export function sentenceLosses(
	model: Model,
	{ texts, interventions }: { texts: string[]; interventions: Intervention[] }
): Promise<({ loss: number } | Problem)[]> {
	const { architecture, engine } = model;
	const check = (text: string): string | undefined =>
		encodePrompt(model, text, 'sentence').ids.length > 1 ? undefined : 'A sentence of one token has no loss.';
	return readable(texts, check, async (fit) => {
		if (architecture.bidirectional) {
			const losses = [];
			for (const text of fit) losses.push(await lossOf(model, text, interventions));
			return losses;
		}
		const sequences = await textSequences(model, fit, interventions);
		const requests = sequences.map((sequence): Request => ({
			sequence,
			reads: range(sequence.tokens.length - 1).map((position) => ({
				layer: architecture.layers - 1,
				site: 'resid_post',
				position
			}))
		}));
		const targets = sequences.flatMap(({ tokens }) => tokens.slice(1));
		const logProbs = await engine.predict((await engine.run(requests)).flat(), (row, i) => row[targets[i]]);
		return sequences.map(({ tokens }) => ({ loss: -mean(logProbs.splice(0, tokens.length - 1))! }));
	});
}
