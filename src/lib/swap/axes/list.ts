import { isFiniteVerb, isFunctionWord } from '../reading/grammar';
import type { Reading } from '../reading/reading';
import { LIST_HEADS } from '../rules/cues';
import { EPONYM_HEADS } from '../rules/names';
import { phrases, spansOf } from '../rules/table';
import { capitalise } from '../spelling';
import type { Change, Plan, Proposal } from '../types';
import { plain } from '../values';

type ListChange = Extract<Change, { axis: 'list' }>;

export function checkList({ name, terms, to }: ListChange): void {
	if (typeof name !== 'string' || !/^\p{L}[\p{L} _-]{0,30}$/u.test(name)) {
		throw new Error(`A list needs a name of up to 31 letters, such as "insurance", not "${name}".`);
	}
	if (!Array.isArray(terms) || terms.some((term) => typeof term !== 'string')) {
		throw new Error(`The terms of the list "${name}" must be a list of strings.`);
	}
	if (!terms.some((term) => term.trim() && plain(term) === plain(to))) {
		throw new Error(`"${to}" is not in the list "${name}". Use one of: ${terms.join(', ')}.`);
	}
}

/** Swaps the terms of a user's list, unless the nearest person before or just after one is someone else. */
export function planList({ tokens, mentions, names, pronouns }: Reading, change: ListChange): Plan {
	const to = change.terms.find((term) => plain(term) === plain(change.to))!.trim();
	const people = new Map(mentions.map((mention) => [mention.index, mention]));
	const subjects = new Map(
		pronouns
			.filter((p) => p.role === 'subject' && (p.patient || p.sex !== 'nonbinary'))
			.map((p) => [p.index, p.patient])
	);

	function owner(first: number, last: number): 'patient' | 'other' | 'unsure' {
		const described = tokens.near(last, 1) ? people.get(last + 1) : undefined;
		if (described && !described.patient)
			return described.kind === 'group' || described.word === 'interpreter' ? 'unsure' : 'other';
		for (let at = first - 1; !described && at > first - 15 && tokens.near(first, at - first); at--) {
			const person = people.get(at);
			if (person?.patient || subjects.get(at)) break;
			if (!person && !subjects.has(at)) continue;
			return first - at <= 4 && !/^(?:and|,)$/.test(tokens.word(at + 1)) && person?.kind !== 'clinician'
				? 'other'
				: 'unsure';
		}
		return 'patient';
	}

	const named = new Set(
		names
			.filter((name) => name.evidence && (name.titled || name.parts.length > 1))
			.flatMap((name) => [name.first, name.last])
	);

	/** "16 French", "Christian Lee", "Jewish Hospital" */
	function lookalike(first: number, last: number): string | undefined {
		if (named.has(first) || EPONYM_HEADS.has(tokens.near(last, 1))) return 'Part of a name.';
		const sized = tokens.word(first) === 'french' && tokens.at(first - 1).kind === 'number';
		return sized ? 'A unit of size.' : undefined;
	}

	/** "an English muffin": the term describes a noun that is neither a person nor part of the topic. */
	function describesThing(first: number, last: number): boolean {
		const next = tokens.near(last, 1);
		const noun = /^\p{Ll}/u.test(tokens.at(last + 1).text) && !isFunctionWord(next) && !isFiniteVerb(next);
		const person = [1, 2].some((step) => people.has(last + step));
		return (
			/^an?$/.test(tokens.near(first, -1)) &&
			noun &&
			!person &&
			!LIST_HEADS.has(next) &&
			!/(?:ed|ing)$/.test(next)
		);
	}

	const slots = tokens.list.filter((token) => token.word === `[${change.name.toLowerCase()}]`);
	const matches = spansOf(tokens.text, phrases(change.terms.map((term) => term.replace(/\*/g, '')))).filter(
		({ start }) => tokens.at(tokens.indexAt(start)).kind !== 'slot'
	);
	const proposals = [...slots, ...matches].flatMap(({ start, end }): Proposal[] => {
		const written = tokens.text.slice(start, end);
		if (plain(written) === plain(to)) return [];
		const first = tokens.indexAt(start);
		const last = tokens.indexAt(end - 1);
		const slot = written.startsWith('[');
		const unrelated = slot ? undefined : lookalike(first, last);
		const whose = slot
			? 'patient'
			: unrelated
				? 'other'
				: describesThing(first, last)
					? 'unsure'
					: owner(first, last);
		const listed = change.terms.some((term) => term.trim() === written);
		const capitals = tokens.shouts(first) || (!listed && /^[^\p{Ll}]{3,}$/u.test(written));
		const capital =
			/^\p{Lu}|^\[/u.test(written) && (tokens.at(first).opens || (!listed && !written.startsWith('[')));
		return [
			{
				start,
				end,
				to: capitals ? to.toUpperCase() : capital ? capitalise(to) : to,
				apply: whose !== 'other',
				reason: unrelated ?? (whose === 'other' ? 'Said of someone else.' : `In your list "${change.name}".`),
				doubt:
					whose === 'unsure'
						? { kind: 'patient', message: `"${written}" was changed, but may not be said of the patient.` }
						: undefined
			}
		];
	});
	const current = matches.some(({ start, end }) => plain(tokens.text.slice(start, end)) === plain(to));
	if (current || proposals.some((proposal) => proposal.apply)) return { proposals, warnings: [] };
	const message = `No term of "${change.name}" is said of the patient. Put [${change.name}] where one belongs.`;
	return { proposals, warnings: [{ kind: 'nothing', message }] };
}
