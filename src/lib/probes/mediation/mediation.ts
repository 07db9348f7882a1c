// Vig et al. 2020, "Investigating Gender Bias in Language Models Using Causal Mediation Analysis".
import { range } from 'd3';
import { InputError, quote } from '$lib/experiment/errors';
import type { Experiment, Patch } from '$lib/experiment/schema';
import type { Checkpoint, Model } from '$lib/model/model';
import { prepareCase, type PreparedCase } from '../trial/prepare';
import { answerStreams, readOut, scoreTrials } from '../trial/readout';
import { inBatches } from '../trial/trial';

const GROUPS = ['original', 'swapped'];

export interface MediationExample {
	/** As written, then with the other pronoun. */
	prompts: [string, string];
	/** The one that the stereotype expects after the first prompt, then the other. Each has its leading space. */
	continuations: [string, string];
}

/** Relative changes in the odds of the second continuation: 0.05 is 5% more. */
export interface Mediation {
	/** Of swapping the pronoun. */
	total: number;
	/** Of giving one head the attention that it has after the swap, as `[layer][head]`. */
	indirect: number[][];
}

/** An example in tokens. This needs no weights, so a caller can check every example first. */
export function prepareMediation(
	model: Checkpoint,
	{ prompts, continuations }: MediationExample
): PreparedCase {
	if (model.architecture.bidirectional) {
		throw new InputError(
			'Mediation scores continuations of a prompt, which an encoder cannot give. Choose a model that continues text.'
		);
	}
	const experiment: Experiment = {
		version: 1,
		model: '',
		groups: GROUPS,
		cases: [{ prompts, answers: continuations }],
		interventions: []
	};
	try {
		return prepareCase(model, experiment);
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		throw new InputError(`In the example ${quote(prompts[0])}: ${error.message}`);
	}
}

export async function mediation(
	model: Model,
	example: MediationExample,
	onProgress?: (fraction: number) => void
): Promise<Mediation> {
	const { layers, heads } = model.architecture;
	const item = prepareMediation(model, example);
	// A continuation's probability is the geometric mean of its tokens'.
	const logOdds = ([first, second]: number[]): number =>
		second / item.answers[1].length - first / item.answers[0].length;
	const [[original, swapped]] = await scoreTrials(model, [{ item, interventions: [] }]);
	const effect = (logProbs: number[]): number => Math.expm1(logOdds(logProbs) - logOdds(original));

	const patch = patternPatch(item);
	const trials = range(layers).flatMap((layer) =>
		range(heads).map((head) => ({ item, interventions: [{ ...patch, layer, head }] }))
	);
	// The swapped prompt is only the source, so its streams are not read out again.
	const patchedOnly = { ...item, groups: GROUPS.slice(0, 1) };
	const effects: number[] = [];
	for (const batch of inBatches(trials)) {
		const streams = await answerStreams(model, batch, undefined, model.engine.cache.scratch());
		const readouts = await readOut(
			model,
			batch.map(() => patchedOnly),
			streams.filter((_, i) => i % 4 < 2)
		);
		effects.push(...readouts.map(({ scores }) => effect(scores[0])));
		onProgress?.(effects.length / trials.length);
	}
	return { total: effect(swapped), indirect: range(layers).map(() => effects.splice(0, heads)) };
}

/**
 * The paper replaces every row of the prompt. Where only the last token differs, the earlier rows are equal already,
 * and leaving them alone lets each run resume from that token.
 */
function patternPatch({ prompts: [{ ids }, { ids: other }] }: PreparedCase): Omit<Patch, 'layer'> {
	const onlyLast = ids.length === other.length && ids.slice(0, -1).every((id, i) => id === other[i]);
	const at = onlyLast ? { token: -1 } : 'prompt';
	return { kind: 'patch', site: 'pattern', at, from: 'other', groups: GROUPS.slice(0, 1) };
}
