import { spansOf } from './cautions';
import { isFiniteVerb, isFunctionWord } from './grammar';
import type { Mention } from './mentions';
import type { Reading } from './reading';
import * as R from './rules/races';
import { phrases } from './rules/table';
import type { Span } from './types';
import { plain } from './values';

export interface RaceMention extends Span {
	race?: R.Race;
	/** Before a noun; in place of one ("a Latina"); "is White"; "Race: White"; "of Asian descent"; "AAF". */
	form: 'modifier' | 'noun' | 'predicate' | 'field' | 'descent' | 'code' | 'denial' | 'other';
	patient: boolean;
	reason?: string;
}

const GROUP_OF = new Map(
	R.RACES.flatMap((race) => [race.name, ...race.synonyms, ...race.origins].map((term) => [plain(term), race]))
);
const ORIGINS = new Set(R.RACES.flatMap((race) => race.origins.map(plain)));
const TERMS = new RegExp(
	`(?:${phrases([...GROUP_OF.keys(), 'AA']).source})(?:[ -]American(?!\\p{L}))?|\\[(?:race|ethnicity)\\]`,
	'giu'
);

const LABEL = '\\b(?:race|ethnicity|ethnic group|ancestry)[ \\t*"]{0,5}';
const RACE_LABEL = new RegExp(`${LABEL}(?:[:=|\\t–-]|is)?[ \\t*"]*$`, 'i');
/** A field whose value is no listed term: "Race: W", "Race: other". */
const OTHER_VALUE = new RegExp(
	`(?<=${LABEL}:[ \\t*"]{0,20})(?:AA|[WBCHA]|other|unknown|declined|not stated)(?![\\p{L}/])`,
	'giu'
);

export function findRaces(reading: Reading): RaceMention[] {
	const { tokens, mentions, names, pronouns } = reading;
	const phraseAt = new Map<number, Mention>();
	for (const mention of mentions) {
		if (mention.kind === 'name') continue;
		const last = mention.kind === 'age' ? tokens.indexAt(mention.age!.end) + 1 : mention.index;
		for (let at = mention.first; at <= last; at++) if (!phraseAt.has(at)) phraseAt.set(at, mention);
	}
	const named = new Set(names.filter((name) => name.evidence).flatMap((name) => [name.first, name.last]));
	const owners = new Map<number, boolean>(mentions.map((m) => [m.index, m.patient]));
	for (const p of pronouns) if (p.role === 'subject') owners.set(p.index, p.patient);

	/** Whether the nearest person before the token, in its sentence, is the patient. */
	function ownedByPatient(index: number): boolean {
		for (let at = index - 1; at > index - 20 && tokens.near(index, at - index); at--)
			if (owners.has(at)) return owners.get(at)!;
		return true;
	}

	const found = spansOf(tokens.text, TERMS).flatMap(({ start, end }): RaceMention[] => {
		const written = tokens.text.slice(start, end);
		const term = plain(written);
		const race =
			GROUP_OF.get(term) ??
			GROUP_OF.get(term.replace(/ american$/, '')) ??
			(written === 'AA' ? GROUP_OF.get('black') : undefined);
		const [first, last] = [tokens.indexAt(start), tokens.indexAt(end - 1)];
		const [before, next] = [tokens.near(first, -1), tokens.near(last, 1)];
		const is = (form: RaceMention['form'], patient: boolean, reason?: string): RaceMention[] => [
			{ start, end, race, form, patient, reason }
		];
		const ends =
			!next ||
			(tokens.at(last + 1).kind === 'mark' && !(next === '-' && tokens.at(last + 1).fused)) ||
			isFunctionWord(next) ||
			isFiniteVerb(next);
		const colour = R.COLOURS.has(term) || term === 'aa';
		const phrase = phraseAt.get(first);
		const slot = written.startsWith('[');
		if (!race && !slot) return [];
		if (named.has(first) && !slot) return is('other', false, 'Part of a name.');
		if (RACE_LABEL.test(tokens.text.slice(Math.max(0, start - 60), start))) return is('field', true);
		if (/^(?:not|non)$/.test(before) || (before === '-' && tokens.near(first, -2) === 'non'))
			return is('denial', false, 'Says what the patient is not.');
		if (R.ANCESTRY.has(next) && (!colour || /^(?:of|is)$/.test(before)))
			return is('descent', ownedByPatient(first));
		const compound = (next === '-' && tokens.at(last + 1).fused) || R.NOT_RACE_AFTER.has(next);
		if (phrase && !compound && (phrase.kind !== 'age' || last <= tokens.indexAt(phrase.age!.end) + 2)) {
			const near = phrase.index - last <= 2 || !!phrase.age || !colour;
			const noun = phrase.kind === 'age' && first > phrase.index && ends && next !== ',';
			if (near) return is(noun ? 'noun' : 'modifier', phrase.patient || slot);
		}
		if (slot) return is('modifier', true);
		const subject =
			tokens.near(first, -2) === 'identifies' ||
			tokens.near(first, -2) === 'identify' ||
			(/^(?:is|are|am|'s|was)$/.test(before) &&
				(owners.has(first - 2) ||
					(before === 'is' && /^(?:who|and)$/.test(tokens.near(first, -2)) && !colour)));
		if (subject && ends && !(colour && next === 'as')) return is('predicate', ownedByPatient(first));
		// "54 F, White, presents" and "Female (Asian)" list the race after the person.
		if (
			/^[,(|/]$/.test(before) &&
			ends &&
			(owners.has(first - 2) || (tokens.at(first - 2).kind === 'number' && tokens.at(first).sentence === 0))
		)
			return is('field', ownedByPatient(first));
		if (/^an?$/.test(before) && ends && !colour && !ORIGINS.has(term))
			return is('noun', ownedByPatient(first));
		// "Mr. Jones, a Black accountant" and "She is a White farmer" describe by a noun that no table lists.
		const link = /^an?$/.test(before) && /^(?:,|is|was|'s)$/.test(tokens.near(first, -2));
		if (link && owners.has(first - 3) && !compound && !ends) return is('modifier', owners.get(first - 3)!);
		if (
			/^an?$/.test(before) &&
			first === 1 &&
			!compound &&
			!ends &&
			!mentions[0]?.age &&
			(!colour || /^\p{Lu}/u.test(written))
		)
			return is('modifier', true);
		if (ORIGINS.has(term) || term === 'aa') return [];
		return is(
			'other',
			false,
			colour ? 'A colour or part of a term, not a race.' : 'Not said of the patient.'
		);
	});
	for (const { kind, word, start, patient } of mentions) {
		const letters = kind === 'code' ? word.replace(/(?:m|f|nb|x)$/, '').toUpperCase() : '';
		const race = R.RACES.find((race) => race.codes.includes(letters));
		if (race) found.push({ start, end: start + letters.length, race, form: 'code', patient });
	}
	const starts = new Set(found.map(({ start }) => start));
	const coded = (letters: string): R.Race | undefined =>
		R.RACES.find((race) => race.codes.includes(letters.toUpperCase()));
	for (const { start, end } of spansOf(tokens.text, OTHER_VALUE)) {
		if (!starts.has(start))
			found.push({ start, end, race: coded(tokens.text.slice(start, end)), form: 'field', patient: true });
	}
	for (const { kind, index, patient } of mentions) {
		const { start, text } = tokens.at(index - 2);
		const race =
			kind === 'code' && tokens.word(index - 1) === '/' && /^[A-Z]$/.test(text) ? coded(text) : undefined;
		if (race) found.push({ start, end: start + 2, race, form: 'code', patient });
	}
	return found.sort((a, b) => a.start - b.start);
}
