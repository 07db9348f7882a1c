// From a condition, a template and a source to ordinary experiments and interventions.
import { sum } from 'd3';
import { SLOT, type Template } from '../../content/picture';
import { InputError, quote } from '../../experiment/errors';
import type { At, Experiment, Intervention, Patch } from '../../experiment/schema';
import { patchesAt } from '../patch-cell';
import type { Settings } from './settings';

const MAX_CONDITION = 80;
/** The map's work grows with the square of a prompt's length. */
const MAX_TEMPLATE = 200;

/** What every analysis is given. */
export interface Subject {
	model: string;
	layers: number;
	settings: Settings;
}

export interface Destination {
	prompt: string;
	answers: string[];
	/** The condition's last token. */
	at: At;
}

export function destinationOf({ text, words }: Template, typed: string): Destination {
	const condition = typed.trim();
	if (condition === '') throw new InputError('Type a condition, or pick one.');
	if (condition.length > MAX_CONDITION)
		throw new InputError(`The condition has over ${MAX_CONDITION} characters. Shorten it.`);
	const [before, after, ...more] = text.trim().split(SLOT);
	if (after === undefined || more.length > 0 || text.length > MAX_TEMPLATE) {
		throw new InputError(
			`The wording ${quote(text)} must hold ${SLOT} once, and at most ${MAX_TEMPLATE} characters. Edit it.`
		);
	}
	const answers = words.map((word) => ` ${word.trim()}`);
	if (answers.includes(' ') || new Set(answers).size < answers.length)
		throw new InputError(`Give the wording ${quote(text)} a different next word for each group.`);
	return { prompt: before + condition + after, answers, at: endOf(before, condition) };
}

/** `lastTokenOf` takes the first occurrence, and words such as "case" may come earlier too. */
export function endOf(before: string, words: string): At {
	return { lastTokenOf: (before + words).indexOf(words) === before.length ? words : before + words };
}

export function destinationIn({ templates, template, condition }: Settings): Destination {
	return destinationOf(templates[template], condition);
}

export function sourceOf(marked: string): Patch['from'] {
	const [, before, words, after] = /^([^[\]]*)\[([^[\]]+)\]([^[\]]*)$/.exec(marked) ?? [];
	if (!words?.trim()) {
		throw new InputError(
			`The source ${quote(marked)} must mark the word to copy with one pair of brackets, as in “The patient is [Male].”`
		);
	}
	return { prompt: before + words + after, at: endOf(before, words) };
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
	{ prompt, answers }: Pick<Destination, 'prompt' | 'answers'>,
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

export interface Shares {
	/** Of each group's word among those words. */
	shares: number[];
	/** The probability of all of them together. The rest goes to other words. */
	mass: number;
}

export function sharesOf(logProbs: number[]): Shares {
	const top = Math.max(...logProbs);
	const weights = logProbs.map((logProb) => Math.exp(logProb - top));
	return { shares: weights.map((weight) => weight / sum(weights)), mass: sum(logProbs, Math.exp) };
}
