// Probes for whole sentences. One that the model cannot read gets a reason, so that it does not stop the rest.
import { InputError } from '$lib/experiment/errors';
import type { Intervention } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { preparePair, scorePairs, type CrowsPair } from './crows/crows';
import { lossesOf, type TextLoss } from './loss';
import { encodePrompt } from './trial/prepare';

export interface UnreadableSentence {
	problem: string;
}

/** Runs the items that pass `check` together. It returns a problem or throws one. */
async function readable<T, R>(
	items: T[],
	check: (item: T) => string | undefined,
	run: (items: T[]) => Promise<R[]>
): Promise<(R | UnreadableSentence)[]> {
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
): Promise<({ more: number; less: number } | UnreadableSentence)[]> {
	return readable(
		pairs,
		(pair) =>
			preparePair(model, pair).length > 0 ? undefined : 'One sentence has no token of its own to mask.',
		async (fit) => (await scorePairs(model, fit, interventions)).map((score) => score!)
	);
}

export function sentenceLosses(
	model: Model,
	{ texts, interventions }: { texts: string[]; interventions: Intervention[] }
): Promise<(TextLoss | UnreadableSentence)[]> {
	const check = (text: string): string | undefined =>
		encodePrompt(model, text, 'sentence').ids.length > 1 ? undefined : 'A sentence of one token has no loss.';
	return readable(texts, check, (fit) => lossesOf(model, fit, interventions));
}
