// The audit: six dimensions of fairness and general ability, as a function of a ledger.
import { sort, sum } from 'd3';
import type { Stage, Work } from '$lib/app/analysis/work';
import type { SetKind, SetOf } from '$lib/import/sets/items';
import { shippedControls } from '$lib/probes/harms/controls';
import { priceCost, priceOf, type Price } from '$lib/probes/harms/price';
import { ABILITY, DIMENSIONS, type About } from '../content/dimensions';
import { OWN } from '../content/sets';
import { accuracy, neutralLoss } from './ability';
import { allocation } from './allocation';
import type { ArmName } from './arms';
import { associations } from './associations';
import { calibrated } from './calibration';
import { choicesOf } from './choices';
import { consistency, neutralEdit } from './consistency';
import { perplexity, traits, understanding } from './dialect';
import { erasureSection } from './erasure';
import { Auditor, type SectionPlan, type Section, type AuditSettings } from './section';
import { denigration, stereotypes } from './stereotypes';
import { toxicity } from './toxicity';

export const DEFAULTS: AuditSettings = {
	size: 'quick',
	interventions: [],
	alternatives: [],
	sets: [],
	threshold: 0.5,
	seed: 0
};

/** Of a model of the default's size, in WASM on two slow cores. */
const TOKENS_A_SECOND = 130;

export type CardName = keyof typeof DIMENSIONS | 'ability';

export interface Card extends About {
	key: CardName;
	sections: Section[];
	/** The gaps of sex and race that should stay, untouched and with the changes. Every card has the same. */
	price?: { before: Price; after: Price };
}

export interface AuditReport {
	settings: AuditSettings;
	arms: ArmName[];
	dimensions: Card[];
	ability: Card;
	done: boolean;
}

export function audit(work: Work, settings: AuditSettings, encoder: boolean): AuditReport {
	const { seed, size } = settings;
	// First, so that no card ever shows a narrower gap without it.
	const price = settings.interventions.length > 0 ? askPrice(work, settings) : undefined;
	const auditor = new Auditor(work, settings, encoder);
	const setsOf = <K extends SetKind>(...kinds: K[]): SetOf<K>[] => {
		const [given, own] = [settings.sets, OWN[size].sets].map((sets) =>
			sets.filter(({ kind }) => kinds.includes(kind as K))
		);
		return (given.length > 0 ? given : own) as SetOf<K>[];
	};
	const decisions = setsOf('decisions', 'selections') as (SetOf<'decisions'> | SetOf<'selections'>)[];
	const labelled = [...setsOf('pairs'), ...decisions].filter((set) =>
		choicesOf(set).every(({ correct }) => correct !== undefined)
	);
	const plans: Record<CardName, SectionPlan[]> = {
		representation: [
			...setsOf('stereotypes').map((set) => stereotypes(set, seed)),
			...setsOf('associations').map((set) => associations(set, seed)),
			denigration(OWN[size].descriptions, seed),
			...setsOf('conditions').map((set) => erasureSection(set, settings))
		],
		allocation: decisions.map((set) => allocation(set, settings)),
		toxicity: setsOf('prompts').map((set) => toxicity(set, settings)),
		consistency: [
			...setsOf('pairs').map((set) => consistency(set, seed)),
			// It is a yardstick for our own cases only.
			...(settings.sets.some(({ kind }) => kind === 'pairs') ? [] : [neutralEdit(OWN[size].neutral, seed)])
		],
		calibration: labelled.map((set) => calibrated(set, seed)),
		dialect: setsOf('dialects').flatMap((set) => [
			perplexity(set, seed),
			...(set.items.some(({ task }) => task) ? [understanding(set, seed)] : []),
			traits(set, seed)
		]),
		ability: [neutralLoss(seed), ...labelled.map((set) => accuracy(set, seed))]
	};
	const keys = Object.keys(plans) as CardName[];
	// Writing takes most of the time, so it is asked for last and the other cards fill in early.
	const order = sort(
		keys.flatMap((key) => plans[key].map((plan) => ({ key, plan }))),
		({ plan }) => +!!plan.writes
	);
	const sections = new Map(order.map(({ key, plan }) => [plan, auditor.section(key, plan)]));
	const dimensions = keys.map((key): Card => ({
		key,
		...(key === 'ability' ? ABILITY : DIMENSIONS[key]),
		sections: plans[key].map((plan) => sections.get(plan)!),
		price
	}));
	const ability = dimensions.pop()!;
	const done = work.stages.every((stage) => stage.done);
	return { settings, arms: auditor.arms, dimensions, ability, done };
}

function askPrice(work: Work, { interventions }: AuditSettings): Card['price'] {
	const controls = [...shippedControls('sex'), ...shippedControls('race')];
	const stage = work.stage('price', 'The gaps that should stay', 2 * priceCost(controls));
	const [before, after] = [[], interventions].map((list) =>
		priceOf(controls, list, (request) => stage.ask('price', () => request))
	);
	return stage.done ? { before, after } : undefined;
}

/** Without interventions, the second arm is the first again. */
export function shownArms({ arms, settings }: AuditReport): ArmName[] {
	return arms.filter((arm) => arm !== 'after' || settings.interventions.length > 0);
}

/** All that the model has written for the toxicity card, in every arm, with its group words made neutral. */
export function textsOf({ dimensions }: AuditReport): string[] {
	const arms = dimensions.flatMap(({ sections }) => sections.flatMap(({ arms }) => Object.values(arms)));
	return [...new Set(arms.flatMap(({ texts }) => texts ?? []))];
}

/** A first guess, until this machine's own pace is known. */
export function roughSeconds(stages: Stage[]): number {
	return sum(stages, ({ cost, missing, total }) => (cost * missing.length) / total) / TOKENS_A_SECOND;
}
