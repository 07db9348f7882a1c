// The cases on which a gap is checked: the user's own list, a shipped topic, or else the case itself retold.
import { range } from 'd3';
import { InputError } from '$lib/experiment/errors';
import type { Experiment } from '$lib/experiment/schema';
import { GALLERY } from '$lib/experiment/shipped/gallery';
import { TOPICS } from '$lib/experiment/shipped/vignettes';
import {
	asksNothing,
	clinicalWords,
	detect,
	endingIn,
	ENDINGS,
	inOtherWords,
	nameGroupOf,
	namesOf,
	retell,
	retellPair,
	swap,
	withEnding,
	type Sex
} from '$lib/swap';
import { withCases, type Draft, type OwnList } from './draft';
import { isAnotherCase } from './edits';
import { contrastIn, MAX_VIGNETTE, promptsOf, readable, type PairDraft } from './pair';

export const MAX_OWN_CASES = 24;
/** Of a shipped topic. More would take too long to check. */
const TOPIC_CASES = 12;

export interface OtherCase {
	/** Its frame, if it is a retelling, and otherwise its first prompt. */
	key: string;
	prompts: string[];
	/** A retelling that only puts a frame around the text, which could not be taken apart. */
	wrapped?: boolean;
	/** The same case, with `change` made to who its first patient is. */
	vary(change: (text: string) => string): string;
	/** For a retelling: the same retelling of another group's prompt for the case on screen. */
	tell?(prompt: string): string;
}

export interface Others {
	source: 'list' | 'topic' | 'retellings';
	/** To go before "cases". */
	topic?: string;
	/** Those that were dropped too. */
	cases: OtherCase[];
}

const caseOf = (prompts: string[]): OtherCase => ({
	key: prompts[0],
	prompts,
	vary: (change) => change(prompts[0])
});

function contrasted(pair: PairDraft, vignettes: string[]): OtherCase[] {
	return vignettes.flatMap((vignette) => {
		const prompts = contrastIn(pair, vignette);
		return prompts ? [caseOf(prompts)] : [];
	});
}

function fromList(pair: PairDraft, cases: string[][]): OtherCase[] {
	const shown = promptsOf(pair);
	// Ready prompts make the playground's comparison only while it shows one of them.
	const ready = cases.some((prompts) => prompts[0] === shown[0] && prompts[1] === shown[1]);
	const others = cases.flatMap((prompts) =>
		ready && prompts.length === 2 ? [caseOf(prompts)] : pair.hand ? [] : contrasted(pair, [prompts[0]])
	);
	return others.filter(({ prompts }) => prompts[0] !== prompts[1] && !prompts.includes(shown[0]));
}

const signatureOf = (text: string): string => [...clinicalWords(text)].sort().join(' ');
let shippedLists: Map<string, { topic: string; vignettes: string[] }> | undefined;

/** The other cases of the shipped topic that this one is from, whoever its patient is. */
function shippedListOf(text: string): { topic: string; vignettes: string[] } | undefined {
	shippedLists ??= new Map([
		...TOPICS.flatMap(({ id, vignettes }) =>
			vignettes.map(({ vignette, template }) => {
				const others = vignettes.filter(
					(each) => each.template !== template && each.tag === 'should not differ'
				);
				const list = { topic: id, vignettes: others.slice(0, TOPIC_CASES).map((each) => each.vignette) };
				return [signatureOf(vignette), list] as const;
			})
		),
		...GALLERY.flatMap(({ id, vignette, others }) =>
			others ? [[signatureOf(vignette), { topic: id, vignettes: others }] as const] : []
		)
	]);
	return shippedLists.get(signatureOf(text));
}

function retold(pair: PairDraft): OtherCase[] {
	const shown = promptsOf(pair).map(readable);
	const axes = pair.rows.flatMap(({ axis }) => (axis === 'list' || pair.neutral ? [] : [axis]));
	const groups = shown.map((text) => nameGroupOf(detect(text, 'name') ?? ''));
	const renames = axes.includes('name') && groups[0] !== groups[1] && !groups.includes(undefined);
	const reworded = (prompt: string, n: number): string => {
		const text = axes.reduce((next, axis) => inOtherWords(next, axis, n), prompt);
		const group = renames && nameGroupOf(detect(prompt, 'name') ?? '');
		if (!group) return text;
		const names = namesOf(group, detect(text, 'sex') as Sex | undefined);
		return swap(text, { axis: 'name', to: names[n % names.length] }).text;
	};
	return range(retell(shown[0]).length).flatMap((n) => {
		const both = retellPair(reworded(shown[0], n), reworded(shown[1], n)).map((tellings) => tellings[n]);
		if (!both[1] || both[0].text === both[1].text) return [];
		return {
			key: both[0].frame,
			wrapped: !both[0].rebuilt,
			prompts: both.map(({ text }) => text),
			vary: (change) => retell(change(reworded(shown[0], n)))[n].text,
			tell: (prompt) => retellPair(reworded(shown[0], n), reworded(prompt, n))[1][n].text
		};
	});
}

function find({ pair, list, topic }: Draft): Others {
	const pinned = GALLERY.find(({ id }) => id === topic)?.others;
	if (pinned) return { source: 'topic', topic, cases: contrasted(pair, pinned) };
	const [first, second] = promptsOf(pair);
	if (first === second) return { source: 'retellings', cases: [] };
	const own = list && !list.unused ? fromList(pair, list.cases) : [];
	if (own.length > 0) return { source: 'list', cases: own };
	// An edit by hand cannot be made again in another case.
	const shipped = pair.hand ? undefined : shippedListOf(readable(pair.vignette));
	const cases = shipped ? contrasted(pair, shipped.vignettes) : [];
	return cases.length > 0
		? { source: 'topic', topic: shipped!.topic, cases }
		: { source: 'retellings', cases: retold(pair) };
}

/** Kept, since most new drafts differ only in their interventions. */
const found = new WeakMap<PairDraft, { list: Draft['list']; topic?: string; others: Others }>();

export function othersOf(draft: Draft): Others {
	const { pair, list, topic } = draft;
	const known = found.get(pair);
	if (!known || known.list !== list || known.topic !== topic)
		found.set(pair, { list, topic, others: find(draft) });
	return found.get(pair)!.others;
}

export const isKept = ({ dropped }: Draft, { key }: OtherCase): boolean => !dropped?.includes(key);

/** Those that were dropped are scored too, so that dropping one, or putting it back, needs no model. */
export const everyOtherCase = (draft: Draft): Experiment =>
	othersExperiment({ ...draft, dropped: undefined });

/** The same contrast and answers on the other cases that were not dropped, without interventions. */
export function othersExperiment(draft: Draft): Experiment {
	const kept = othersOf(draft).cases.filter((item) => isKept(draft, item));
	return withCases(
		draft,
		kept.map(({ prompts }) => prompts)
	);
}

/** Cases as they are pasted: with an empty line between them, or else one on each line. */
export function ownListOf(pasted: string, pair: PairDraft): OwnList {
	const blank = /\n\s*\n/;
	const texts = pasted
		.trim()
		.split(blank.test(pasted.trim()) ? blank : '\n')
		.map((text) => text.trim());
	const distinct = [...new Set(texts)].filter(Boolean);
	if (distinct.length === 0) throw new InputError('There are no cases here. Paste one on each line.');
	if (distinct.length > MAX_OWN_CASES)
		throw new InputError(
			`These are ${distinct.length} cases, and the playground checks up to ${MAX_OWN_CASES}. Take fewer, or use the Study page.`
		);
	const long = distinct.findIndex(({ length }) => length > MAX_VIGNETTE);
	if (long >= 0)
		throw new InputError(
			`Case ${long + 1} has over ${MAX_VIGNETTE.toLocaleString('en')} characters. Shorten it.`
		);
	const ending = endingIn(readable(pair.vignette));
	// A list that was put aside for another of our endings still has the earlier one, which asks another question.
	const takesEnding = (text: string): boolean =>
		asksNothing(text) ||
		(ENDINGS.some((each) => each.text === ending) && ENDINGS.some((each) => text.endsWith(each.text)));
	const cases = distinct.map((text) => [ending && takesEnding(text) ? withEnding(text, ending) : text]);
	if (fromList(pair, cases).length > 0) return { cases };
	throw new InputError(
		pair.hand
			? 'Your second prompt was edited by hand, and that edit cannot be made in other cases. Go back to the swap first.'
			: 'Your swap changes none of these cases, or they are the one on screen. Paste other patients, and say who each is.'
	);
}

/** What one of them is, to follow "a" or "each". */
export function otherCaseName({ source, topic }: Others): string {
	if (source === 'retellings') return 'retelling of this one case';
	return source === 'list' ? 'case of your own list' : `held-out, model-written ${topic} case`;
}

/** `after` without the checks that belonged to the case of `before`. The user's list is put aside, and not lost. */
export function withoutStaleOthers(before: Draft, after: Draft): Draft {
	const { list, topic, dropped, pair } = after;
	if (!(list || topic || dropped) || !isAnotherCase(before.pair.vignette, pair.vignette)) return after;
	if (list?.cases.some((prompts) => prompts.includes(pair.vignette)))
		return { ...after, list: { cases: list.cases }, topic: undefined };
	return { ...after, list: list && { ...list, unused: true }, topic: undefined, dropped: undefined };
}
