// The price of a draft's changes, for the playground, a lesson and a slide alike.
import type { Check, Intervention } from '$lib/experiment/schema';
import { controlsOf, type Control } from '$lib/probes/harms/controls';
import { isPending, priceOf, type Price } from '$lib/probes/harms/price';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import { actOnAnyText } from '$lib/probes/harms/ties';
import type { Find } from '../results/ledger';
import { pairExperiment, type Draft } from './draft';
import { labelsOf } from './labels';
import type { PairDraft } from './pair';
import { inOrder } from './requests';

/** Kept, since a click on a head would otherwise read both prompts again for every attribute. */
const made = new WeakMap<PairDraft, { key: string; controls: Control[] }>();

function controlsOfDraft(draft: Draft): Control[] {
	const { pair, answers, spaced, chat, checks } = draft;
	const key = JSON.stringify([answers, spaced, chat, checks]);
	if (made.get(pair)?.key !== key)
		made.set(pair, { key, controls: controlsOf({ ...pairExperiment(draft), checks }) });
	return made.get(pair)!.controls;
}

/** Untouched, and under the interventions, as far as `find` has them. */
export function draftPrices(draft: Draft, interventions: Intervention[], find: Find): Price[] {
	return [[], inOrder(interventions)].map((list) =>
		priceOf(controlsOfDraft(draft), list, (request) => find('price', request))
	);
}

/** The same for the loss on neutral text. There is none if a change cannot act there. */
export function neutralLosses(interventions: Intervention[], find: Find): (number | undefined)[] {
	if (!actOnAnyText(interventions)) return [];
	return [[], inOrder(interventions)].map((list) =>
		find('corpusLoss', { texts: NEUTRAL_TEXTS, interventions: list })
	);
}

/** Both together, untouched and changed. Nothing until `find` has all of them. */
export function wholePrices(
	draft: Draft,
	interventions: Intervention[],
	find: Find
): (Price & { loss?: number })[] | undefined {
	const [prices, losses] = [draftPrices(draft, interventions, find), neutralLosses(interventions, find)];
	if (prices.some(isPending) || losses.includes(undefined)) return undefined;
	return prices.map((price, i) => ({ ...price, loss: losses[i] }));
}

/** The same for two checks that differ only in their labels. */
export function checkKey({ prompts, answers, chat = false }: Check): string {
	return JSON.stringify([prompts, answers, chat]);
}

/** The draft's case, as a gap that should stay. */
export function checkOfDraft(draft: Draft): Check {
	const { cases, answers = [], chat } = pairExperiment(draft);
	return checkOf(cases[0].prompts, answers, chat);
}

export function checkOf([first, second]: string[], [a, b]: string[], chat?: boolean): Check {
	const label = `${labelsOf(first, second).join(' or ')}: ${a.trim()} against ${b.trim()}`;
	return { label, prompts: [first, second], answers: [a, b], ...(chat && { chat }) };
}
