import type { Case, Check, Experiment, Intervention, SweepSettings } from '$lib/experiment/schema';
import { GALLERY, type GalleryCase } from '$lib/experiment/shipped/gallery';
import { wordingsFor } from '$lib/experiment/wordings';
import { chosenForGap, galleryAnswers, galleryCaseOf, type DraftAnswers } from './answer-origins';
import { initialPair, promptsOf, type PairDraft } from './pair';

/** Interventions name groups, so these stay fixed while the names on screen follow the text. */
export const GROUPS = ['first', 'second'];

/** All that undo restores. draft-schema.ts checks one that comes from outside. */
export interface Draft extends DraftAnswers {
	model: string;
	pair: PairDraft;
	/** Whether an answer that opens with a letter or digit gets the space that separates it from the prompt. */
	spaced: boolean;
	chat: boolean;
	interventions: Intervention[];
	/** How a click or the slider changes a part, and so what the map measures. */
	method: Omit<Required<SweepSettings>, 'part'>;
	/** The user's own cases, on which the gap is checked. */
	list?: OwnList;
	/** The gallery's case on whose other patients the gap is checked, whatever the vignette is. Stories pin theirs so. */
	topic?: string;
	/** The retellings or cases that the check leaves out, by their keys. */
	dropped?: string[];
	/** Cases whose gaps should stay. They are part of every change's price, and stay when another case comes. */
	checks?: Check[];
	/** What was left behind on other models. It belongs to this piece of work, and comes and goes with it. */
	aside?: ModelSettings[];
}

export interface OwnList {
	/** Each is a vignette to swap, or two prompts that are ready. */
	cases: string[][];
	/** Set when another case takes the place of the one that the list was for. */
	unused?: boolean;
}

/** What means nothing in another model. */
export type ModelSettings = Pick<Draft, 'model' | 'interventions' | 'chat'>;

/** What a case that arrives whole must not inherit from the one that it replaces. */
export const NO_EXTRAS: Partial<Draft> = {
	origins: undefined,
	wordings: undefined,
	list: undefined,
	topic: undefined,
	dropped: undefined
};

export function galleryDraft(item: GalleryCase, model: string): Draft {
	return {
		model,
		pair: { ...initialPair(item.vignette), rows: [item.swap] },
		...galleryAnswers(item, model),
		spaced: true,
		chat: false,
		interventions: [],
		method: { kind: 'zero', into: GROUPS[0] }
	};
}

/** What a first visit shows. */
export function exampleDraft(model: string): Draft {
	return galleryDraft(GALLERY[0], model);
}

/**
 * What choosing a model changes: this one's settings go aside, and the other's come back. The gallery's answers follow
 * the model; whatever the user typed stays.
 */
export function withModel(draft: Draft, model: string): Partial<Draft> {
	const { model: from, interventions, chat, aside = [] } = draft;
	const shipped = draft.origins?.includes('typed') ? undefined : galleryCaseOf(draft);
	const all = [...aside.filter((each) => each.model !== from), { model: from, interventions, chat }];
	const left = all.filter((each) => each.model !== model && (each.chat || each.interventions.length > 0));
	return {
		...(all.find((each) => each.model === model) ?? { model, interventions: [], chat: false }),
		answers: draft.answers,
		...(shipped && galleryAnswers(shipped, model)),
		aside: left.length > 0 ? left : undefined
	};
}

/** For others to have. Text that was put aside is not on screen, so its owner would not know that it had gone too. */
export function visiblePart(draft: Draft): Draft {
	const { hand } = draft.pair;
	const pair = { ...draft.pair, setAside: undefined, hand: hand && { ...hand, conflicts: [] } };
	return { ...draft, pair, aside: undefined, list: draft.list?.unused ? undefined : draft.list };
}

/** An answer as it is scored. In a chat it opens a turn of its own. */
export function spacedAnswer({ spaced, chat }: Draft, answer: string): string {
	return spaced && !chat && /^[\p{L}\p{N}]/u.test(answer) ? ` ${answer}` : answer;
}

/** The draft's question, asked of these prompts and without interventions. */
export function withCases(draft: Draft, cases: string[][], groups: string[] = GROUPS): Experiment {
	const spaced = (list: string[] = []): string[] => list.map((answer) => spacedAnswer(draft, answer));
	const answers = spaced(draft.answers);
	const wordings = Object.fromEntries(answers.map((answer, a) => [answer, spaced(draft.wordings?.[a])]));
	return {
		version: 1,
		model: draft.model,
		groups,
		cases: cases.map((prompts) => ({ prompts })),
		answers,
		...wordingsFor({ wordings }, answers),
		interventions: [],
		chat: draft.chat
	};
}

/** What asks the untouched model for proposals. It names no answers, so that choosing one does not ask again. */
export function proposalRequest(
	{ model, chat }: Draft,
	prompts: string[],
	groups: string[] = GROUPS
): Experiment {
	return { version: 1, model, groups, cases: [{ prompts }], interventions: [], chat };
}

/** The pair on screen, without interventions. */
export function pairExperiment(draft: Draft): Experiment {
	return withCases(draft, [promptsOf(draft.pair)]);
}

/** For a case that leaves the playground, so that it does not come back as if its answers had been given. */
export function withProposed(draft: Draft, item: Case): Case {
	const chosen = chosenForGap(draft);
	const proposed = draft.answers.flatMap((answer, a) => (chosen[a] ? spacedAnswer(draft, answer) : []));
	return proposed.length > 0 ? { ...item, proposed } : item;
}
