import { InputError, quote } from '$lib/experiment/errors';
import type { At, Case } from '$lib/experiment/schema';
import { differing } from '$lib/model/tokens/align';
import { findWords } from '$lib/model/tokens/find-words';
import { MASK } from '$lib/model/tokens/mask';
import type { Encoded } from '$lib/model/tokens/tokenizer';
import type { Prompt } from './prepare';

/** A named span stands for the case's own words. */
function inWords(at: At, spans: Case['spans'], name: string): Exclude<At, { span: string }> {
	if (typeof at === 'string' || !('span' in at)) return at;
	if (spans && Object.hasOwn(spans, at.span)) return { tokensOf: spans[at.span] };
	throw new InputError(
		`The ${name} has no span named ${quote(at.span)}. Give the case one, or choose other tokens.`
	);
}

/** The tokens of `prompt` that `at` names. `all` holds the prompts of its case, and `name` is for messages. */
export function positionsOf(
	place: At,
	prompt: Prompt,
	all: Encoded[],
	name: string,
	named?: Case['spans']
): number[] {
	const at = inWords(place, named, name);
	const { ids, text, own, spans } = prompt;
	if (at === 'prompt') return [...ids.keys()];
	if (at === 'swapped') {
		const others = (own: Encoded): number[][] =>
			all.filter((other) => other !== own).map((other) => other.ids);
		// A prompt that only lacks a word has no swapped token, but some prompt of the case must have one.
		if (all.some((each) => differing(each.ids, others(each)).length > 0))
			return differing(ids, others(prompt));
		throw new InputError(
			`The ${name} has no swapped words. Make the prompts differ, or choose other tokens.`
		);
	}
	if ('token' in at) {
		const position = at.token < 0 ? ids.length + at.token : at.token;
		if (position >= 0 && position < ids.length) return [position];
		throw new InputError(`The ${name} has no token ${at.token}. Choose one from 0 to ${ids.length - 1}.`);
	}
	const anchor = 'lastTokenOf' in at ? at.lastTokenOf : at.tokensOf;
	// Whichever way the prompt spells it.
	if (anchor === MASK && prompt.mask) return [prompt.mask.position];
	const found = findWords(text.slice(...own), anchor);
	if (found < 0) {
		throw new InputError(
			`${quote(anchor)} is not in the ${name}. Use words that it contains, in the same case, or remove the change.`
		);
	}
	const start = own[0] + found;
	const overlapping = spans.flatMap(([from, to], i) =>
		from < start + anchor.length && to > start ? [i] : []
	);
	return 'lastTokenOf' in at ? overlapping.slice(-1) : overlapping;
}
