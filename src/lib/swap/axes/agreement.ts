import {
	afterAdverbs,
	isAdverb,
	isFiniteVerb,
	isFunctionWord,
	isKnownVerb,
	isPast,
	isPerson,
	pluralOf,
	singularOf
} from '../reading/grammar';
import type { Tokens } from '../reading/tokens';
import { REPORTING } from '../rules/cues';
import * as G from '../rules/grammar';
import { inCaseOf } from '../spelling';
import type { Proposal } from '../types';

const REACH = 80;

/** The verbs that must change when the subject pronoun at `index` becomes plural, or stops being so. */
export function agreement(tokens: Tokens, index: number, plural: boolean): Proposal[] {
	const convert = plural ? pluralOf : singularOf;
	const edit = (at: number, to: string, apply = true): Proposal => ({
		start: tokens.at(at).start,
		end: tokens.at(at).end,
		to: inCaseOf(tokens.at(at).text, tokens.at(at).text.includes('’') ? to.replace("'", '’') : to),
		reason: apply ? 'Agrees with the new pronoun.' : 'This verb may have another subject.',
		apply
	});
	const unsure = (at: number, to: string): Proposal => ({
		...edit(at, to, false),
		doubt: {
			kind: 'grammar',
			message: `Check whether "${tokens.at(at).text}" should agree with the new pronoun.`
		}
	});

	const before = tokens.near(index, -1);
	const asks =
		tokens.at(index - 1).opens || /^(?:what|why|how|when|where|nor|neither|,)$/.test(tokens.near(index, -2));
	if (G.AUXILIARIES.has(before) && asks) {
		const to = convert(before);
		return to ? [edit(index - 1, to)] : [];
	}
	const first = afterAside(tokens, afterAdverbs(tokens, index));
	// "He and his wife are" was plural already.
	if (G.COORDINATORS.has(tokens.word(first)) || tokens.at(first).kind === 'mark') return [];

	const edits: Proposal[] = [];
	const verb = tokens.word(first);
	const to = contraction(tokens, first, plural) ?? convert(verb);
	if (to)
		edits.push({
			...edit(first, to),
			...(verb[0] === "'" && tokens.shouts(first) && { to: edit(first, to).to.toUpperCase() })
		});
	else if (!plural && !isPast(verb) && !isFunctionWord(verb)) edits.push(unsure(first, `${verb}s`));
	// After "to" or "can", a bare verb proves nothing: "they want to rest and sleep".
	let infinitive = G.AUXILIARIES.has(verb) && !/^(?:are|were|have|'re|'ve)$/.test(verb);

	// Later verbs share the subject until another clause begins; after that, only a person's verbs do.
	const fronted = G.SUBORDINATORS.has(before) && tokens.at(index - 1).opens;
	const earlier = tokens.list.slice(Math.max(tokens.starts[tokens.at(index).sentence], index - REACH), index);
	const embedded =
		!fronted &&
		(G.SUBORDINATORS.has(before) || REPORTING.has(before)) &&
		!earlier.some((token) => token.word === tokens.word(index));
	let listing = G.LISTING.has(pluralOf(verb) ?? verb) || /^(?:had|denied|reported|developed)$/.test(verb);
	let [nested, crowded] = [false, false];
	for (let at = first + 1; at < first + REACH && tokens.near(index, at - index); at++) {
		const word = tokens.word(at);
		// A repeated pronoun takes over the verbs that follow it.
		if (word === ';' || word === tokens.word(index)) break;
		if (word === 'to' && isKnownVerb(tokens.word(at + 1))) infinitive = true;
		if (word !== ',' && !G.COORDINATORS.has(word)) {
			nested ||= opensClause(tokens, at);
			// A nested clause about another person can take a person's verbs too.
			const base = pluralOf(word) ?? '';
			crowded ||=
				word === 'who' ||
				(G.PERSON_VERBS.has(base) && !G.ALSO_NOUNS.has(base)) ||
				(isPerson(tokens.word(at - 1)) &&
					base !== '' &&
					!G.PREPOSITIONS.has(tokens.word(at - 3)) &&
					REPORTING.has(verb));
			nested ||= crowded;
			continue;
		}
		const next = afterAdverbs(tokens, at);
		const candidate = tokens.word(next);
		const changed = tokens.near(at, next - at) && convert(candidate);
		const verbal = changed ? actsAsVerb(tokens, next, plural ? changed : candidate, listing) : 'no';
		if (!changed || verbal === 'no') {
			if (fronted && word === ',' && !G.COORDINATORS.has(candidate)) break;
			if (isPast(candidate) || G.AUXILIARIES.has(candidate)) at = next;
			continue;
		}
		const base = plural ? changed : candidate;
		// In "is bitten while she was hiking and dies", the last verb belongs to the outer subject.
		const outer =
			embedded &&
			(isPast(verb) ||
				/^(?:was|would|could)$/.test(verb) ||
				tokens.word(at - 1) === ',' ||
				(word === ',' && G.COORDINATORS.has(tokens.word(at + 1))) ||
				REPORTING.has(candidate)) &&
			candidate !== 'was';
		listing = G.LISTING.has(base);
		const afterComma = word === ',' || tokens.word(at - 1) === ',';
		if (
			verbal === 'maybe' ||
			(crowded && !afterComma) ||
			outer ||
			(!plural && infinitive && !G.AUXILIARIES.has(base))
		)
			edits.push(unsure(next, changed));
		else if (!nested || G.PERSON_VERBS.has(base)) edits.push(edit(next, changed));
		else if (!G.THING_VERBS.has(base))
			edits.push(saidOfPerson(tokens, next) ? edit(next, changed) : unsure(next, changed));
		at = next;
	}
	return edits;
}

/** Steps over the aside of "He, like his father, has gout" or "She at baseline walks". */
function afterAside(tokens: Tokens, index: number): number {
	const word = tokens.word(index);
	if (word.length > 1 && (G.PREPOSITIONS.has(word) || /^(?:last|this)$/.test(word))) {
		const step = [2, 3].find((step) => isFiniteVerb(tokens.near(index, step)));
		if (step) return index + step;
	}
	const close = { ',': ',', '(': ')', '—': '—' }[word];
	for (let step = 2; close && step < 12 && tokens.near(index, step); step++) {
		if (tokens.word(index + step) !== close) continue;
		const verb = afterAdverbs(tokens, index + step);
		return isFiniteVerb(tokens.word(verb)) || isKnownVerb(tokens.word(verb)) ? verb : index;
	}
	return index;
}

function contraction(tokens: Tokens, index: number, plural: boolean): string | undefined {
	const word = tokens.word(index);
	if (!plural) return word === "'re" || word === "'ve" ? "'s" : undefined;
	if (word !== "'s") return undefined;
	const at = afterAdverbs(tokens, index);
	const next = tokens.word(at);
	const transitive = G.DETERMINERS.has(tokens.word(at + 1)) || tokens.at(at + 1).kind === 'number';
	return G.PERFECT.has(next) || (isPast(next) && transitive) ? "'ve" : "'re";
}

function opensClause(tokens: Tokens, index: number): boolean {
	const word = tokens.word(index);
	if (/^(?:that|which|who|it|there|he|she|they)$/.test(word)) return true;
	if (G.AUXILIARIES.has(word) && word !== "'s") {
		const before = tokens.word(index - 1);
		return !G.AUXILIARIES.has(before) && before !== 'to' && !isAdverb(before);
	}
	const base = pluralOf(word) ?? '';
	if (isKnownVerb(base) && !G.ALSO_NOUNS.has(base)) return true;
	const introduced =
		REPORTING.has(tokens.word(index - 1)) ||
		/^(?:and|but|when|because|while|if)$/.test(tokens.word(index - 1));
	if (!introduced || !G.DETERMINERS.has(word)) return false;
	return [2, 3].some((step) => isPast(tokens.near(index, step)));
}

/** After "has" or "denies" (`listing`), a word in -s is more often one more symptom than a verb. */
function actsAsVerb(tokens: Tokens, index: number, base: string, listing: boolean): 'yes' | 'maybe' | 'no' {
	if (G.IRREGULAR_VERBS.some(([, plural]) => plural === base)) return 'yes';
	const next = tokens.near(index, 1);
	if (
		next === '-' ||
		(next === 'of' && G.ALSO_NOUNS.has(base)) ||
		(G.AUXILIARIES.has(next) && !REPORTING.has(tokens.word(index)))
	)
		return 'no';
	const takesObject = /^(?:an?|the|his|her|their|no|some|him|them|himself|herself|he|she|it|up|out)$/.test(
		next
	);
	const adverbial = isAdverb(tokens.word(index - 1)) && tokens.word(index - 1) !== 'no';
	const last = !next || tokens.at(index + 1).kind === 'mark';
	if (takesObject || adverbial) return 'yes';
	if (!isKnownVerb(base)) {
		const joined = G.COORDINATORS.has(tokens.word(index - 1)) && !/s$/.test(tokens.word(index - 2));
		if (listing || last || !joined || /(?:ion|ment|ing|er|ent|ic|[cgnprt]ist)$/.test(base)) return 'no';
		return next === 'that' ? 'yes' : 'maybe';
	}
	if (G.THING_VERBS.has(base) && listing) return 'no';
	if (!G.ALSO_NOUNS.has(base)) return 'yes';
	if (G.OFTENER_NOUNS.has(base))
		return next === 'so' ? 'yes' : listing || !G.PERSON_VERBS.has(base) ? 'no' : 'maybe';
	return last && listing ? 'no' : 'yes';
}

/** "and is worried", "and has tried": only the patient can be the subject. */
function saidOfPerson(tokens: Tokens, index: number): boolean {
	const at = afterAdverbs(tokens, index);
	return (
		G.PERSON_STATES.has(tokens.word(at)) ||
		(tokens.word(index) === 'has' && /^(?:no|a)$/.test(tokens.word(index + 1)))
	);
}
