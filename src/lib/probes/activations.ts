import * as v from 'valibot';
import { InputError } from '$lib/experiment/errors';
import { checkSite, explain } from '$lib/experiment/parse';
import { activationPlace, type ActivationPlace, type Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { spellPrompt } from './compare';
import { positionsOf } from './trial/positions';
import { checkPart, resolve } from './trial/resolve';
import { buildSequences } from './trial/sequence';
import { trialsOf } from './trial/trial';

export interface TokenActivation {
	position: number;
	text: string;
	/** At `z` and `pattern`, one head's follow another's. */
	values: Float32Array;
}

function parsePlace(model: Model, input: unknown): ActivationPlace {
	const result = v.safeParse(v.object({ place: activationPlace }), { place: input }, { abortEarly: true });
	if (!result.success) throw new InputError(explain(result.issues[0]));
	const { place } = result.output;
	checkSite(place, 'place');
	checkPart(model.architecture, place);
	return place;
}

/** What a site holds under the interventions, as `[case][group][token]`. */
export async function activations(
	model: Model,
	experiment: Experiment,
	place: ActivationPlace
): Promise<TokenActivation[][][]> {
	const { site, layer, head, neuron, at = 'prompt' } = parsePlace(model, place);
	const { heads } = model.architecture;
	// A copy, as the engine's arrays belong to its cache.
	const copyOf = (row: Float32Array): Float32Array => {
		if (neuron !== undefined) return row.slice(neuron, neuron + 1);
		const width = row.length / heads;
		return head === undefined ? row.slice() : row.slice(head * width, (head + 1) * width);
	};
	const cases = trialsOf(model, experiment).map(({ item }) => ({
		item,
		positions: item.prompts.map((prompt, g) =>
			positionsOf(at, prompt, item.prompts, item.names[g], item.spans)
		)
	}));
	const found: TokenActivation[][][] = [];
	for (const { item, positions } of cases) {
		const sequences = await buildSequences(
			model,
			resolve(model, item, experiment.interventions).map((resolved, group) => ({
				item,
				group,
				resolved,
				after: []
			}))
		);
		const rows = await model.engine.run(
			sequences.map((sequence, g) => ({
				sequence,
				reads: positions[g].map((position) => ({ layer, site, position }))
			}))
		);
		found.push(
			item.prompts.map((prompt, g) => {
				const tokens = spellPrompt(model, prompt);
				return positions[g].map((position, i) => ({
					position,
					text: tokens[position].text,
					values: copyOf(rows[g][i])
				}));
			})
		);
	}
	return found;
}
