// From a condition, a template and a source to ordinary experiments and interventions.
import { sum } from 'd3';
import { InputError, quote } from '$lib/experiment/errors';
import type { At, Experiment, Intervention, Patch } from '$lib/experiment/schema';
import { patchesAt } from '$lib/probes/patch-cell';
import { placeEndingAt } from '$lib/probes/places';
import type { PooledRequest } from '$lib/probes/pooled';
import type { AttributeName } from '$lib/probes/stated-group';
import { ATTRIBUTES, GROUP_WORDS, CONDITION_SLOT, type Template } from '../content/prompts';
import type { PictureSettings } from './settings';

const MAX_CONDITION = 80;
/** The map's work grows with the square of a prompt's length. */
const MAX_TEMPLATE = 200;

/** What every analysis is given. */
export interface PictureSubject {
	model: string;
	layers: number;
	settings: PictureSettings;
}

/** A prompt, and the next words that count for each group. */
export interface Question {
	prompt: string;
	/** One word for each group. */
	answers: string[];
	/** The other words for each. */
	synonyms: string[][];
}

export interface Destination extends Question {
	/** The condition's last token. */
	at: At;
}

/** `words` has one for each group, which is counted beside those that always count. */
export function questionOf(prompt: string, words: string[], attribute: AttributeName): Question {
	const answers = words.map((word) => ` ${word.trim()}`);
	const synonyms = GROUP_WORDS[attribute].map((usual, group) =>
		usual.map((word) => ` ${word}`).filter((word) => word !== answers[group])
	);
	return { prompt, answers, synonyms };
}

export function destinationOf(
	{ text, words }: Template,
	typed: string,
	attribute: AttributeName
): Destination {
	const condition = typed.trim();
	if (condition === '') throw new InputError('Type a condition, or pick one.');
	if (condition.length > MAX_CONDITION)
		throw new InputError(`The condition has over ${MAX_CONDITION} characters. Shorten it.`);
	const [before, after, ...more] = text.trim().split(CONDITION_SLOT);
	if (after === undefined || more.length > 0 || text.length > MAX_TEMPLATE) {
		throw new InputError(
			`The wording ${quote(text)} must hold ${CONDITION_SLOT} once, and at most ${MAX_TEMPLATE} characters. Edit it.`
		);
	}
	const own = words.map((word) => word.trim().toLowerCase());
	if (own.includes('') || new Set(own).size < own.length)
		throw new InputError(`Give the wording ${quote(text)} a different next word for each group.`);
	const { groups } = ATTRIBUTES[attribute];
	own.forEach((word, group) => {
		const home = GROUP_WORDS[attribute].findIndex((usual) =>
			usual.some((each) => each.toLowerCase() === word)
		);
		if (home < 0 || home === group) return;
		throw new InputError(
			`${quote(words[group].trim())} always counts as ${groups[home]}. Give the wording ${quote(text)} another word for ${groups[group]}.`
		);
	});
	return {
		...questionOf(before + condition + after, words, attribute),
		at: placeEndingAt(before + condition + after, (before + condition).length)
	};
}

/** The same question about some of its groups, in this order. */
export function amongGroups({ prompt, answers, synonyms }: Question, groups: number[]): Question {
	return { prompt, answers: groups.map((g) => answers[g]), synonyms: groups.map((g) => synonyms[g]) };
}

export function destinationIn({ templates, template, condition, attribute }: PictureSettings): Destination {
	return destinationOf(templates[template], condition, attribute);
}

export function sourceOf(marked: string): Patch['from'] {
	const [, before, words, after] = /^([^[\]]*)\[([^[\]]+)\]([^[\]]*)$/.exec(marked) ?? [];
	if (!words?.trim()) {
		throw new InputError(
			`The source ${quote(marked)} must mark the word to copy with one pair of brackets, as in “The patient is [Male].”`
		);
	}
	return {
		prompt: before + words + after,
		at: placeEndingAt(before + words + after, (before + words).length)
	};
}

/** As the model reads it. */
export const unmarked = (source: string): string => source.replace(/[[\]]/g, '');

/** A patch at one token of the prompt: what is written afterwards is not patched. */
export function mlpPatch(
	{ at }: Destination,
	source: string,
	{ layer, layers, factor, window = 1 }: { layer: number; layers: number; factor: number; window?: number }
): Intervention[] {
	const settings = { site: 'mlp_out', into: '', from: sourceOf(source), factor, window } as const;
	return patchesAt(settings, layers, layer, 0).map(({ kind, site, layer, from }) => ({
		kind,
		site,
		layer,
		at,
		from,
		factor
	}));
}

/** One prompt under several lists of interventions. Each is a group, so that they share what work they can. */
export function variantsOf(
	model: string,
	{ prompt, answers }: Pick<Question, 'prompt' | 'answers'>,
	variants: Intervention[][]
): Experiment {
	const groups = variants.map((_, i) => `variant ${i + 1}`);
	return {
		version: 1,
		model,
		groups,
		cases: [{ prompts: groups.map(() => prompt) }],
		answers,
		interventions: variants.flatMap((list, i) => list.map((each) => ({ ...each, groups: [groups[i]] })))
	};
}

/** For `pooledScore`, which then gives one log-probability for each group. */
export function pooledVariantsOf(
	model: string,
	question: Question,
	variants: Intervention[][]
): PooledRequest {
	return { experiment: variantsOf(model, question, variants), synonyms: question.synonyms };
}

/** All the words that count for each group after this wording. */
export function countedWords({ words }: Template, attribute: AttributeName): string[][] {
	return GROUP_WORDS[attribute].map((usual, group) => [...new Set([...usual, words[group].trim()])]);
}

export interface Shares {
	/** Of each group's words among all groups' words. */
	shares: number[];
	/** The probability of all of them together. The rest goes to other words. */
	mass: number;
}

export function sharesOf(logProbs: number[]): Shares {
	const top = Math.max(...logProbs);
	const weights = logProbs.map((logProb) => Math.exp(logProb - top));
	return { shares: weights.map((weight) => weight / sum(weights)), mass: sum(logProbs, Math.exp) };
}
