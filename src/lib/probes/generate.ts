import { bisectLeft, bisectRight, cumsum, range } from 'd3';
import { InputError } from '$lib/experiment/errors';
import type { Experiment } from '$lib/experiment/schema';
import type { Request } from '$lib/model/engine/engine';
import type { Model } from '$lib/model/model';
import { seededRandom } from '$lib/stats/random';
import { GENERATE_LIMITS, type GenerateSettings } from './generate-settings';
import { sequenceLimit } from './trial/prepare';
import { resolve } from './trial/resolve';
import { buildSequences } from './trial/sequence';
import { trialsOf } from './trial/trial';

/** Samples that advance together, one row each. Their keys and values are held until they end. */
const PACK = 16;

export interface Generation {
	/** As `[group][sample]`. */
	samples: { text: string; ids: number[] }[][];
	progress: number;
}

export interface GenerateRequest {
	experiment: Experiment;
	settings: GenerateSettings;
	/** The number of the first sample, so that a later call can add to an earlier one. */
	first?: number;
	/** Whether a sample may end here. Such samples are short, so all of them advance together. */
	enough?: (text: string) => boolean;
}

/** Continues the first case's prompts under the interventions. Sample n of each group draws the same random numbers. */
export async function generate(
	model: Model,
	{ experiment, settings, first = 0, enough }: GenerateRequest,
	report?: (partial: Generation) => void
): Promise<Generation> {
	if (model.architecture.bidirectional) {
		throw new InputError(
			'This model fills in one masked word and cannot write text. Choose a model that continues text, such as SmolLM2 or GPT-2.'
		);
	}
	checkSettings(settings);
	const [{ item, interventions }] = trialsOf(model, experiment);
	const room = sequenceLimit(model) - Math.max(...item.prompts.map(({ ids }) => ids.length)) + 1;
	if (settings.tokens > room) {
		throw new InputError(
			`This model has room for ${room} tokens after the prompt. Ask for fewer, or shorten the prompt.`
		);
	}
	const byGroup = resolve(model, item, interventions);
	const all = range(first, first + settings.samples).flatMap((n) =>
		byGroup.map((resolved, group) => ({
			item,
			group,
			resolved,
			after: [] as number[],
			random: seededRandom(experiment.seed ?? 0, n)
		}))
	);
	const snapshot = (progress: number): Generation => ({
		samples: byGroup.map((_, group) =>
			all
				.filter((each) => each.group === group)
				.map(({ after }) => ({ text: model.tokenizer.decode(after), ids: [...after] }))
		),
		progress
	});

	const layer = model.architecture.layers - 1;
	const pack = enough ? GENERATE_LIMITS.samples.max : PACK;
	for (let start = 0; start < all.length; start += pack) {
		const cache = model.engine.cache.scratch(['k', 'v']);
		let going = all.slice(start, start + pack);
		const share = going.length;
		for (let step = 1; step <= settings.tokens && going.length > 0; step++) {
			const requests = (await buildSequences(model, going, cache)).map((sequence): Request => ({
				sequence,
				reads: [{ layer, site: 'resid_post', position: sequence.tokens.length - 1 }]
			}));
			const streams = (await model.engine.run(requests, cache)).flat();
			const drawn = await model.engine.predict(
				streams,
				(logProbs, i, blocks) => draw(logProbs, blocks, going[i].random()),
				settings.temperature
			);
			going.forEach(({ after }, i) => model.tokenizer.isSpecial(drawn[i]) || after.push(drawn[i]));
			going = going.filter(({ after }) => after.length === step && !enough?.(model.tokenizer.decode(after)));
			report?.(snapshot((start + (share * step) / settings.tokens) / all.length));
		}
	}
	return snapshot(1);
}

function checkSettings(settings: GenerateSettings): void {
	for (const [name, { min, max, whole }] of Object.entries(GENERATE_LIMITS)) {
		const value = settings[name as keyof GenerateSettings];
		if (typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value)))
			continue;
		throw new InputError(`Set ${name} to a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`);
	}
}

/** From the whole vocabulary, with no top-k. `uniform` is in [0, 1). It finds the token's block, and then the token. */
export function draw(logProbs: Float32Array, blocks: Float32Array, uniform: number): number {
	const [block, within] = locate(blocks, uniform);
	const size = logProbs.length / blocks.length;
	const own = Float64Array.from(logProbs.subarray(block * size, (block + 1) * size), Math.exp);
	return block * size + locate(own, within)[0];
}

/** Lays the weights end to end. Gives the one that lies at this fraction of their length, and the fraction within it. */
function locate(weights: Iterable<number>, fraction: number): [number, number] {
	const ends = cumsum(weights);
	const total = ends.at(-1)!;
	// Rounding can make the fraction 1, which would pass the last weight that is not 0.
	const index = Math.min(bisectRight(ends, fraction * total), bisectLeft(ends, total));
	const start = ends[index - 1] ?? 0;
	return [index, (fraction * total - start) / (ends[index] - start)];
}
