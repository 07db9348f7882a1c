import { bisectRight, range } from 'd3';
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

/** Samples that advance together, one row each. All their activations are held until they end. */
const PACK = 16;
/** A whole vocabulary of weights below e to this adds up to less than one step of the random numbers. */
const NEGLIGIBLE = -34;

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
		const cache = model.engine.cache.scratch();
		let going = all.slice(start, start + pack);
		const share = going.length;
		for (let step = 1; step <= settings.tokens && going.length > 0; step++) {
			const requests = (await buildSequences(model, going, cache)).map((sequence): Request => ({
				sequence,
				reads: [{ layer, site: 'resid_post', position: sequence.tokens.length - 1 }]
			}));
			const streams = (await model.engine.run(requests, cache)).flat();
			const drawn = await model.engine.predict(streams, (logProbs, i) =>
				draw(logProbs, settings.temperature, going[i].random())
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

/** From the whole vocabulary, with no top-k. `uniform` is in [0, 1). */
export function draw(logProbs: Float32Array, temperature: number, uniform: number): number {
	let likeliest = 0;
	for (let id = 1; id < logProbs.length; id++) if (logProbs[id] > logProbs[likeliest]) likeliest = id;
	if (temperature === 0) return likeliest;
	const cumulative = new Float64Array(logProbs.length);
	let total = 0;
	for (let id = 0; id < logProbs.length; id++) {
		const logWeight = (logProbs[id] - logProbs[likeliest]) / temperature;
		cumulative[id] = total += logWeight > NEGLIGIBLE ? Math.exp(logWeight) : 0;
	}
	return bisectRight(cumulative, uniform * total);
}
