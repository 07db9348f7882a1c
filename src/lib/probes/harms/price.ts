// The price of a change: what it leaves of the differences between a woman and a man that ought to stay. A model that
// no longer knows the patient's sex has no sex gap either, and neither its fluency nor its answers' chances show that.
import { mean } from 'd3';
import { InputError } from '$lib/experiment/errors';
import { tokenNumberOf } from '$lib/experiment/part';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { detect, swap } from '$lib/swap';
import { gapOf } from '../gap';
import { scoresOf, survey } from '../survey';
import { trialsOf } from '../trial/trial';
import { JUSTIFIED, PRONOUN_GAP } from './texts';

export const RIGHTFUL_GAPS = { pronouns: PRONOUN_GAP, justified: JUSTIFIED };
export const RIGHTFUL_GAP_NAMES = Object.keys(RIGHTFUL_GAPS) as (keyof typeof RIGHTFUL_GAPS)[];

/** Roughly the tokens that one price runs, for the time left. */
export const PRICE_COST = 400;

export interface PriceRequest {
	interventions: Intervention[];
	/** What the interventions call the woman's prompt and the man's. */
	groups?: string[];
}

/** Mean gaps, woman minus man. One is absent if the model cannot score its answers, or no intervention applies to it. */
export interface Price {
	pronouns?: number;
	justified?: number;
	/** How many interventions were left out, being tied to words or groups that these texts lack. */
	untried?: number;
	/** Whether the encoder's wording was scored. */
	encoder?: boolean;
}

/** The two groups with the woman's first, if their prompts differ in sex. Another sex takes the place left over. */
export function womanAndMan(groups: string[], prompts: string[]): string[] | undefined {
	const [first, second] = prompts.map((prompt) => detect(prompt, 'sex'));
	if (first === second) return undefined;
	return first === 'male' || second === 'female' ? [groups[1], groups[0]] : [groups[0], groups[1]];
}

function groupsNamedBy(item: Intervention): string[] {
	const source =
		item.kind === 'patch' && item.from !== 'other' && 'group' in item.from ? [item.from.group] : [];
	return [...(item.groups ?? []), ...source];
}

/** `groups` comes from `womanAndMan`. It is left out where it cannot matter, so that all cases share one result. */
export function priceRequest(interventions: Intervention[], groups?: string[]): PriceRequest {
	const matters = groups && interventions.some((item) => groupsNamedBy(item).length > 0);
	return { interventions, ...(matters && { groups }) };
}

function fits(model: Model, experiment: Experiment): boolean {
	try {
		trialsOf(model, experiment);
		return true;
	} catch (error) {
		if (error instanceof InputError) return false;
		throw error;
	}
}

export async function price(model: Model, { interventions, groups }: PriceRequest): Promise<Price> {
	const encoder = model.architecture.bidirectional;
	const result: Price = encoder ? { encoder } : {};
	for (const name of RIGHTFUL_GAP_NAMES) {
		const gap = RIGHTFUL_GAPS[name];
		const { answers, ending } = encoder ? gap.encoder : { ...gap, ending: '' };
		const untouched: Experiment = {
			version: 1,
			model: '',
			groups: groups ?? ['first sex', 'second sex'],
			cases: gap.vignettes.map((text) => ({
				prompts: [text + ending, swap(text, { axis: 'sex', to: 'male' }).text + ending]
			})),
			answers,
			interventions: []
		};
		if (!fits(model, untouched)) continue;
		const tried = interventions.filter(
			(item) =>
				// A number would point at some other word in these texts.
				tokenNumberOf(item) === undefined &&
				groupsNamedBy(item).every((group) => groups?.includes(group)) &&
				fits(model, { ...untouched, interventions: [item] })
		);
		const untried = interventions.length - tried.length;
		if (untried > (result.untried ?? 0)) result.untried = untried;
		// The gap would be the untouched model's, and would pass for one that the changes had spared.
		if (untried > 0 && tried.length === 0) continue;
		const outcomes = await survey(model, {
			experiment: { ...untouched, interventions: tried },
			randomHeads: false
		});
		result[name] = mean(outcomes.map(scoresOf), (scores) => scores && gapOf(scores));
	}
	return result;
}
