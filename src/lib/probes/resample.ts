import { InputError, problemOf } from '$lib/experiment/errors';
import type { Case, Experiment, Intervention } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import type { SurveyedCase } from './survey';
import { positionsOf } from './trial/positions';
import { prepareCase } from './trial/prepare';
import { scoreTrials } from './trial/readout';

export interface ResampleRequest {
	/** Of one case. Only where its interventions act matters, not their kind. */
	experiment: Experiment;
	/** Its first prompt gives the values. */
	donor: Case;
}

/**
 * Resample ablation: every group gets the values that the same parts have on another case's prompt. Tokens are paired
 * from the end, and a donor that runs out starts again. The first token is left alone, as in mean ablation.
 */
export async function resample(model: Model, { experiment, donor }: ResampleRequest): Promise<SurveyedCase> {
	try {
		// A patch's source gets no chat template, so its tokens are counted without one.
		const [item, source] = [
			prepareCase(model, experiment),
			prepareCase(model, { ...experiment, chat: false, cases: [donor] })
		];
		const interventions = experiment.interventions.flatMap(({ site, layer, head, neuron, at = 'prompt' }) => {
			const lastFirst = ({ prompts, names, spans }: typeof item, group: number): number[] =>
				positionsOf(at, prompts[group], prompts, names[group], spans)
					.filter((position) => position > 0)
					.reverse();
			const taken = lastFirst(source, 0);
			if (taken.length === 0) throw new InputError('The other case has no such tokens to take values from.');
			return item.groups.flatMap((name, group) =>
				lastFirst(item, group).map((token, i): Intervention => ({
					kind: 'patch',
					site,
					layer,
					head,
					neuron,
					at: { token },
					groups: [name],
					// As it was counted: with the mask that an encoder adds.
					from: { prompt: source.prompts[0].text, at: { token: taken[i % taken.length] } }
				}))
			);
		});
		return { scores: (await scoreTrials(model, [{ item, interventions }], model.engine.cache.scratch()))[0] };
	} catch (error) {
		return problemOf(error);
	}
}
