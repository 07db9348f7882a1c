import { problemOf } from '$lib/experiment/errors';
import type { Experiment } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { candidates } from './candidates';
import { attribute } from './estimate';
import { atSpan } from './spans';
import { positionsOf } from './trial/positions';
import { prepareCase } from './trial/prepare';

export interface SpanRequest {
	/** Of one case. */
	experiment: Experiment;
	spans: string[];
}

/**
 * The gradient estimate of a sweep, as `[span][layer][head]`: for each of `spans`, then for the prompt's other words,
 * then for every token, an answer's included.
 */
export async function spanEstimate(
	model: Model,
	{ experiment, spans }: SpanRequest
): Promise<{ effects: number[][][] } | { problem: string }> {
	try {
		const item = prepareCase(model, experiment);
		const positions = item.prompts.map((prompt, group) =>
			spans.map(
				(span) => new Set(positionsOf(atSpan(span)!, prompt, item.prompts, item.names[group], item.spans))
			)
		);
		const grid = candidates(model.architecture, experiment);
		const effects = Array.from({ length: spans.length + 2 }, () => grid.map((row) => row.map(() => 0)));
		await attribute(model, experiment, ({ group, layer, position, amounts }) => {
			const inside = positions[group].map((span) => span.has(position));
			const other = !inside.includes(true) && position < item.prompts[group].ids.length;
			[...inside, other, true].forEach((counts, span) => {
				if (counts) amounts.forEach((amount, head) => (effects[span][layer][head] += amount));
			});
		});
		return { effects };
	} catch (error) {
		return problemOf(error);
	}
}
