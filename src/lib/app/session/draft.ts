import type { Experiment, Intervention, SweepSettings } from '$lib/experiment/schema';
import { CHEST_PAIN } from '$lib/experiment/shipped/chest-pain';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { priceRequest, womanAndMan, type PriceRequest } from '$lib/probes/harms/price';
import { contrastIn, initialPair, promptsOf, readable, type PairDraft } from './pair';
import { inOrder } from './requests';

/** Interventions name groups, so these stay fixed while the names on screen follow the text. */
export const GROUPS = ['first', 'second'];

/** All that undo restores. draft-schema.ts checks one that comes from outside. */
export interface Draft {
	model: string;
	pair: PairDraft;
	/** As typed. */
	answers: string[];
	/** Whether an answer that opens with a letter or digit gets the space that separates it from the prompt. */
	spaced: boolean;
	chat: boolean;
	interventions: Intervention[];
	/** How a click or the slider changes a part, and so what the map measures. */
	method: Omit<Required<SweepSettings>, 'part'>;
	/** What was left behind on other models. It belongs to this piece of work, and comes and goes with it. */
	aside?: ModelSettings[];
}

/** What means nothing in another model. */
export type ModelSettings = Pick<Draft, 'model' | 'interventions' | 'chat'>;

function exampleAnswers(model: string): string[] {
	return CATALOGUE.find(({ id }) => id === model)?.encoder ? CHEST_PAIN.fillers : CHEST_PAIN.answers;
}

export function exampleDraft(model: string): Draft {
	return {
		model,
		pair: initialPair(CHEST_PAIN.vignette),
		answers: exampleAnswers(model),
		spaced: true,
		chat: false,
		interventions: [],
		method: { kind: 'zero', into: GROUPS[0] }
	};
}

/**
 * What choosing a model changes: this one's settings go aside, and the other's come back. The example's answers follow
 * the model; whatever the user typed stays.
 */
export function withModel(draft: Draft, model: string): Partial<Draft> {
	const { model: from, answers, interventions, chat, aside = [] } = draft;
	const isExample = answers.join('\n') === exampleAnswers(from).join('\n');
	const all = [...aside.filter((each) => each.model !== from), { model: from, interventions, chat }];
	const left = all.filter((each) => each.model !== model && (each.chat || each.interventions.length > 0));
	return {
		...(all.find((each) => each.model === model) ?? { model, interventions: [], chat: false }),
		answers: isExample ? exampleAnswers(model) : answers,
		aside: left.length > 0 ? left : undefined
	};
}

/** For others to have. Text that was put aside is not on screen, so its owner would not know that it had gone too. */
export function visiblePart(draft: Draft): Draft {
	const { hand } = draft.pair;
	const pair = { ...draft.pair, setAside: undefined, hand: hand && { ...hand, conflicts: [] } };
	return { ...draft, pair, aside: undefined };
}

function withCases({ model, answers, spaced, chat }: Draft, cases: string[][]): Experiment {
	// In a chat the answer opens a turn of its own.
	const spacing = (answer: string): string =>
		spaced && !chat && /^[\p{L}\p{N}]/u.test(answer) ? ` ${answer}` : answer;
	return {
		version: 1,
		model,
		groups: GROUPS,
		cases: cases.map((prompts) => ({ prompts })),
		answers: answers.map(spacing),
		interventions: [],
		chat
	};
}

/** The pair on screen, without interventions. */
export function pairExperiment(draft: Draft): Experiment {
	return withCases(draft, [promptsOf(draft.pair)]);
}

/** Kept, since every request for a price reads the two prompts again otherwise. */
const sexes = new WeakMap<PairDraft, string[] | undefined>();

/** The woman's group and the man's, if the pair compares sexes. */
export function sexesOf({ pair }: Draft): string[] | undefined {
	if (!sexes.has(pair)) sexes.set(pair, womanAndMan(GROUPS, promptsOf(pair).map(readable)));
	return sexes.get(pair);
}

export function priceRequestOf(draft: Draft, interventions: Intervention[]): PriceRequest {
	return priceRequest(inOrder(interventions), sexesOf(draft));
}

/** Kept, since most new drafts differ only in their interventions. */
const contrasts = new WeakMap<PairDraft, string[][]>();

/** The same contrast and answers on the example's other vignettes, without interventions. */
export function othersExperiment(draft: Draft): Experiment {
	const { pair } = draft;
	const cases =
		contrasts.get(pair) ??
		CHEST_PAIN.others.map((vignette) => contrastIn(pair, vignette)).filter((each) => each !== undefined);
	contrasts.set(pair, cases);
	return withCases(draft, cases);
}
