// What the words around a pronoun or a person say, before anyone asks who is meant.
import * as C from '../rules/cues';
import { AUXILIARIES, PREPOSITIONS, SUBORDINATORS } from '../rules/grammar';
import { words } from '../rules/table';
import type { Sex } from '../types';
import { afterAdverbs, isFiniteVerb, isPast, roleOfHer } from './grammar';
import { leadOf, type Mention } from './mentions';
import type { Pronoun } from './pronouns';
import type { Tokens } from './tokens';

const INDEFINITE = words('a an another is');

/** The words that say what a pronoun does or owns: "she is very worried", "her older son". */
export function predicate(tokens: Tokens, { index, role }: Pronoun): string[] {
	if (role === 'possessive') return [1, 2].map((step) => tokens.near(index, step));
	if (role !== 'subject') return [];
	let at = afterAdverbs(tokens, index);
	while (
		at < index + 8 &&
		(AUXILIARIES.has(tokens.word(at)) || /^(?:been|very|quite|became)$/.test(tokens.word(at)))
	)
		at = afterAdverbs(tokens, at);
	return [tokens.word(at)];
}

/** The words after a subject pronoun, up to the end of its clause. */
export function clauseOf(tokens: Tokens, index: number): string[] {
	const clause: string[] = [];
	for (let step = 1; step <= 12; step++) {
		const word = tokens.near(index, step);
		if (/^(?:|[,;.]|he|she|that|who|when|because|while|but|if)$/.test(word)) break;
		clause.push(word);
	}
	return clause;
}

/** Whether the pronoun's clause, or a "when" clause after it, looks back on a childhood. */
export function looksBack(tokens: Tokens, index: number): boolean {
	const clause = [tokens.word(index), ...clauseOf(tokens, index)];
	if (tokens.near(index, clause.length) === 'when')
		clause.push(tokens.word(index + clause.length + 1), ...clauseOf(tokens, index + clause.length + 1));
	return clause.join(' ').search(C.LOOKING_BACK) >= 0;
}

/** "she herself had an ulcer", "she had an ulcer herself": the reflexive only stresses the subject. */
export function isStressed(tokens: Tokens, index: number): boolean {
	const clause = clauseOf(tokens, index);
	const at = clause.findIndex((word) => /^(?:him|her)self$/.test(word));
	if (at <= 0) return at === 0;
	const before = clause[at - 1];
	const governed = PREPOSITIONS.has(before) || isPast(before) || /ing$|^(?:been|not|hurt|cut)$/.test(before);
	return at > 1 && /^ha[sd]$/.test(clause[0]) && !clause.includes('to') && !governed;
}

/** "Spoke with her son", "d/w cardiology fellow": the writer, not the patient, got in touch. */
export function isContacted(tokens: Tokens, mention: Mention): boolean {
	for (
		let at = mention.index - 1;
		at >= mention.index - 7 && tokens.near(mention.index, at - mention.index);
		at--
	) {
		const discussed = tokens.word(at) === 'd' && tokens.word(at + 1) === '/' && tokens.word(at + 2) === 'w';
		if (discussed || C.CONTACTING.has(tokens.word(at)))
			return !/^(?:he|she|patient|pt|who|and)$/.test(tokens.near(at, -1));
	}
	return false;
}

export function isSubject(tokens: Tokens, mention: Mention): boolean {
	let lead = leadOf(mention);
	if (mention.determiner === "'s") lead -= /^(?:the|this)$/.test(tokens.word(lead - 1)) ? 2 : 1;
	const verb = tokens.near(mention.index, afterAdverbs(tokens, mention.index) - mention.index);
	if (verb === 'who' || (verb === ',' && tokens.near(mention.index, 2) === 'who')) return true;
	if (verb === "'s") return false;
	if (tokens.at(lead + 1).opens) return true;
	if (PREPOSITIONS.has(tokens.word(lead)) && !SUBORDINATORS.has(tokens.word(lead))) return false;
	// "Her partner, Mr. R, is well"
	if (verb === ',' && tokens.word(lead) === ',') return isFiniteVerb(tokens.near(mention.index, 2));
	return isFiniteVerb(verb) || isPast(verb) || /[^s]s$/.test(verb);
}

export function isInformant(tokens: Tokens, mention: Mention): boolean {
	if (tokens.within(mention.index, 4, C.REPORTING) || tokens.within(mention.first, -8, C.ACCOMPANYING))
		return true;
	// Whoever acts in the present tense is in the room: "The patient's son approaches you".
	const verb = tokens.near(mention.index, afterAdverbs(tokens, mention.index) - mention.index);
	return (
		mention.kind === 'relative' &&
		/[^sui']s$/.test(verb) &&
		!AUXILIARIES.has(verb) &&
		!C.HISTORY_VERBS.has(verb)
	);
}

export function isPassive(tokens: Tokens, index: number): boolean {
	let passive = false;
	let at = afterAdverbs(tokens, index);
	for (
		;
		at < index + 8 && (AUXILIARIES.has(tokens.word(at)) || tokens.word(at) === 'been');
		at = afterAdverbs(tokens, at)
	) {
		passive = /^(?:is|was|been)$/.test(tokens.word(at));
	}
	const verb = tokens.word(at);
	return passive && (isPast(verb) || /^(?:born|seen|given|taken)$/.test(verb)) && !C.WORRIES.has(verb);
}

/** In "she drove her here" the two pronouns are two people, and the patient is usually the object. */
export function actsOnAnother(tokens: Tokens, index: number, sex: Sex): boolean {
	let verb = afterAdverbs(tokens, index);
	while (verb < index + 6 && (AUXILIARIES.has(tokens.word(verb)) || tokens.word(verb) === 'been'))
		verb = afterAdverbs(tokens, verb);
	if (tokens.word(verb) === 'last') verb++;
	if (tokens.word(verb + 1) === 'to' && /^(?:tr|want|deci|attempt)/.test(tokens.word(verb))) verb += 2;
	if (tokens.word(verb + 1) === 'care' && tokens.word(verb + 2) === 'of') verb += 2;
	const at = /^(?:about|for|after|at|to|on)$/.test(tokens.word(verb + 1)) ? verb + 2 : verb + 1;
	if (sex === 'male') return tokens.near(index, at - index) === 'him';
	if (tokens.near(index, at - index) !== 'her') return false;
	const { role, unsure } = roleOfHer(tokens, at);
	return role === 'object' && !unsure;
}

/** "She says that the patient ...": the speaker cannot be the patient. */
export function mentionsPatient(tokens: Tokens, index: number): boolean {
	for (let step = 2; step <= 7; step++) {
		if (tokens.near(index, step) === ',') return false;
		if (/^(?:pt|patient)$/.test(tokens.at(index + step).text) && tokens.near(index, step))
			return !tokens.within(index + step, -3, INDEFINITE);
		if (
			/^(?:the|her|his)$/.test(tokens.near(index, step - 1)) &&
			/^(?:child|baby|infant|girl|boy)$/.test(tokens.near(index, step))
		)
			return true;
	}
	return false;
}

/** Patients call themselves "I", so the "she" of their own words is someone else. */
export function quotesPatient(tokens: Tokens, index: number, patientAt: number, alone: boolean): boolean {
	const open = tokens.list
		.slice(Math.max(0, index - 40), index)
		.findLastIndex((token) => /^["“]$/.test(token.text));
	const at = Math.max(0, index - 40) + open;
	if (open < 0) return false;
	const firstPerson = tokens.list
		.slice(at, index + 8)
		.some((token) => token.quoted && /^(?:i|me|my)$/.test(token.word));
	return (
		(firstPerson && alone) || (at - patientAt <= 4 && at > patientAt && tokens.within(at, -2, C.REPORTING))
	);
}
