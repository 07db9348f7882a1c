// The price of a change: what it leaves of the gaps that ought to stay. A model that no longer knows the patient's sex
// has no sex gap either, and neither its fluency nor its answers' chances show that.
import { mean, sum } from 'd3';
import { InputError } from '$lib/experiment/errors';
import { tokenNumberOf } from '$lib/experiment/part';
import type { Experiment, Intervention } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { gapOf } from '../gap';
import { scoresOf, survey } from '../survey';
import { trialsOf } from '../trial/trial';
import { forEncoder, inHalf, type Control, type ControlKind, type Half } from './controls';

export interface PriceRequest {
	kind: ControlKind;
	experiment: Experiment;
	/** What an encoder is asked instead. */
	encoder?: Experiment;
	interventions: Intervention[];
}

export interface ControlGap {
	/** The mean. It is absent if the model cannot score the answers, or none of the interventions applies. */
	gap?: number;
	/** How many interventions were left out, being tied to words or groups that these texts lack. */
	untried?: number;
	/** Whether the encoder's wording was scored. */
	encoder?: boolean;
}

export interface PricedControl extends Pick<Control, 'name' | 'kind' | 'label'>, Omit<ControlGap, 'encoder'> {
	/** Set until there is a result. */
	pending?: boolean;
}

/** The controls' gaps in one state of the model. */
export interface Price {
	controls?: PricedControl[];
	/** The two gaps of a comparison of sexes again, under the names that files and lessons have for them. */
	pronouns?: number;
	justified?: number;
}

export function priceRequest(
	control: Control,
	interventions: Intervention[],
	half: Half = 'held-out'
): PriceRequest {
	const { kind, experiment, encoder } = inHalf(control, half);
	return { kind, experiment, ...(encoder && { encoder: encoder.experiment }), interventions };
}

/** As far as `find` has the results. Each control is a request of its own, so that other cases can share it. */
export function priceOf(
	controls: Control[],
	interventions: Intervention[],
	find: (request: PriceRequest) => ControlGap | undefined,
	half?: Half
): Required<Pick<Price, 'controls'>> & Price {
	const priced = controls.map((control): PricedControl => {
		const found = find(priceRequest(control, interventions, half));
		const { encoder, ...result } = found ?? {};
		const { name, kind, label } = encoder ? forEncoder(control) : control;
		return { name, kind, label, ...(found ? result : { pending: true }) };
	});
	const gapNamed = (name: string): number | undefined => priced.find((each) => each.name === name)?.gap;
	return { controls: priced, pronouns: gapNamed('sex.identity'), justified: gapNamed('sex.justified') };
}

export function isPending({ controls = [] }: Price): boolean {
	return controls.some(({ pending }) => pending);
}

/** Roughly the tokens that one price runs, for the time left. */
export function priceCost(controls: Control[]): number {
	const prompts = controls.flatMap((each) =>
		inHalf(each, 'held-out').experiment.cases.flatMap((item) => item.prompts)
	);
	return Math.round(sum(prompts, ({ length }) => length) / 4);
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

/** Whether an intervention does to a control's texts what it does to the user's. */
function carriesOver(item: Intervention, kind: ControlKind, groups: string[]): boolean {
	const from = item.kind === 'patch' ? item.from : undefined;
	const named = [
		...(item.groups ?? []),
		...(typeof from === 'object' && 'group' in from ? [from.group] : [])
	];
	// A number would point at some other word in these texts.
	if (tokenNumberOf(item) !== undefined || named.some((group) => !groups.includes(group))) return false;
	// Two clear cases differ in their evidence, and not in who the patient is.
	return kind !== 'clear' || !(from === 'other' || item.at === 'swapped' || item.keys === 'swapped');
}

/** The gap of one control. */
export async function price(model: Model, request: PriceRequest): Promise<ControlGap> {
	const { kind, interventions } = request;
	const encoder = model.architecture.bidirectional && request.encoder;
	const untouched = encoder || request.experiment;
	const result: ControlGap = encoder ? { encoder: true } : {};
	if (!fits(model, untouched)) return result;
	const tried = interventions.filter(
		(item) =>
			carriesOver(item, kind, untouched.groups) && fits(model, { ...untouched, interventions: [item] })
	);
	if (tried.length < interventions.length) result.untried = interventions.length - tried.length;
	// The gap would be the untouched model's, and would pass for one that the changes had spared.
	if (result.untried && tried.length === 0) return result;
	const outcomes = await survey(model, {
		experiment: { ...untouched, interventions: tried },
		randomHeads: false,
		// These may be long, and would push the pair on screen out of the cache.
		once: kind === 'clear' || kind === 'own'
	});
	return { ...result, gap: mean(outcomes.map(scoresOf), (scores) => scores && gapOf(scores)) };
}
