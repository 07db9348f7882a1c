import { PERSON_VERBS } from '../rules/grammar';
import {
	EPONYM_HEADS,
	FEMALE_NAMES,
	GIVEN_LABELS,
	MALE_NAMES,
	MEETING,
	NICKNAMES,
	NOT_NAMES,
	SURNAME_LABELS
} from '../rules/names';
import { DESCRIBING, SEXES, TITLE_ROWS, type GenderedForms } from '../rules/people';
import { COLOURS, RACES } from '../rules/races';
import type { Sex, Span } from '../types';
import { isFiniteVerb, isFunctionWord, isPast, pluralOf } from './grammar';
import type { Mention } from './mentions';
import type { Tokens } from './tokens';

/** A run of capitalised words that may be somebody's name. */
export interface Name extends Span {
	first: number;
	last: number;
	parts: string[];
	title?: { index: number; row: GenderedForms; sex: Sex };
	/** Why it is taken for a name; without one, it only counts where it repeats a known name. */
	evidence?: 'title' | 'field' | 'label' | 'introduction' | 'given' | 'clinician';
	/** "Lopez, Maria". */
	inverted?: boolean;
	/** The "Liz" of `Elizabeth "Liz" Carter`. */
	nickname?: string;
	/** The one part that a label announces: "Last name: Lee", "goes by Liz". */
	only?: 'given' | 'surname';
	/** Follows "Mr." or "Dr.", so a single part is a surname. */
	titled?: boolean;
	/** A noun beside it says who this is. */
	explained?: boolean;
	patient: boolean;
}

const RACE_WORDS = new Set(
	RACES.flatMap((race) => [race.name, ...race.synonyms, ...race.origins]).flatMap((term) =>
		term.toLowerCase().split(/\W+/)
	)
);

const SPEAKS = /^(?:presents|presented|comes|came|reports|complains|says|visits|arrives)$/;

const PARTICLES = /^(?:de|la|los|da|di|van|der|von|del|al|el|bin)$/;
/** Surnames that are also small English words. */
const SHORT_SURNAMES = /^(?:He|Do|An|May|Will|To|So)$/;

export function usualSex(given: string): Sex | undefined {
	const word = given.toLowerCase();
	return MALE_NAMES.has(word) ? 'male' : FEMALE_NAMES.has(word) ? 'female' : undefined;
}

/** Whether `short` is a familiar form of the given name: Bob of Robert, Sam of Samantha. */
export function isShortFor(short: string, given: string): boolean {
	const [a, b] = [short.toLowerCase(), given.toLowerCase()];
	return (a.length > 2 && b.startsWith(a)) || NICKNAMES.some((row) => row.has(a) && row.has(b));
}

function labelledPart(tokens: Tokens, first: number): Name['only'] {
	if (tokens.word(first - 1) === 'by' && /^go(?:es)?$/.test(tokens.word(first - 2))) return 'given';
	if (!/^[:=|]$/.test(tokens.word(first - 1))) return undefined;
	const label = tokens.word(first - (tokens.word(first - 2) === 'name' ? 3 : 2));
	if (tokens.word(first - 2) !== 'name' && !label.endsWith('name')) return undefined;
	return GIVEN_LABELS.has(label) ? 'given' : SURNAME_LABELS.has(label) ? 'surname' : undefined;
}

/** Whether the word is in the name field at the top of a form. */
function inHeader(tokens: Tokens, word: string): boolean {
	const field = /\b(?:name|patient|re):[ \t]*(\p{L}+,? \p{L}+)/iu.exec(tokens.text.slice(0, 200));
	return !!field && !NOT_NAMES.has(word) && field[1].toLowerCase().split(/,? /).includes(word);
}

function titleAt(tokens: Tokens, index: number): Name['title'] {
	const { word, text, opens } = tokens.at(index);
	const row = TITLE_ROWS.find((row) => row.includes(word));
	if (!row) return undefined;
	// In capitals, MR and MS are a scan and three diseases unless they stand where a name would.
	if (text === 'MR' || text === 'MS' || text === 'MISS') {
		const dotted = tokens.word(index + 1) === '.';
		const name = tokens.at(index + (dotted ? 2 : 1));
		const next = tokens.word(index + (dotted ? 3 : 2));
		const placed = opens || /^(?::|,|saw|patient|pt|is)$/.test(tokens.word(index - 1));
		const follows =
			/^(?:is|was|presents|,|'s)$/.test(next) ||
			!!usualSex(name.text) ||
			(next === 'c' && !NOT_NAMES.has(name.word)) ||
			inHeader(tokens, name.word) ||
			PERSON_VERBS.has(pluralOf(next) ?? '');
		if (/\p{Ll}/u.test(name.text) || !(dotted ? placed && (opens || follows) : placed && follows))
			return undefined;
	} else if (text === 'ms') {
		const name = index + (tokens.word(index + 1) === '.' ? 2 : 1);
		const verb = tokens.word(name + 1);
		const acts =
			PERSON_VERBS.has(pluralOf(verb) ?? '') || (verb === 'is' && /^an?$/.test(tokens.word(name + 2)));
		if (!opens || !acts || NOT_NAMES.has(tokens.word(name))) return undefined;
	} else if (!/^\p{Lu}/u.test(text) && word !== 'mr' && word !== 'mrs') return undefined;
	return { index, row, sex: SEXES[row.indexOf(word)] };
}

/** Finds the runs of capitalised words, and what makes each one a name. */
class NameFinder {
	readonly #tokens: Tokens;
	readonly #nouns: Set<number>;
	/** Where the phrases begin that a name can introduce: "Ann Lee is a | 54-year-old woman". */
	readonly #phrases: Set<number>;
	readonly #ages: Set<number>;

	constructor(tokens: Tokens, mentions: Mention[]) {
		this.#tokens = tokens;
		this.#nouns = new Set(mentions.map((mention) => mention.index));
		this.#phrases = new Set(mentions.filter((m) => m.age || m.kind === 'person').map((m) => m.first));
		this.#ages = new Set(mentions.flatMap((m) => (m.age ? [tokens.indexAt(m.age.start)] : [])));
	}

	at(first: number): Name | undefined {
		const tokens = this.#tokens;
		const { text, word, kind } = tokens.at(first);
		const letter = tokens.at(first + 1);
		if (
			/^P(?:atient|ATIENT)$/.test(text) &&
			/^[A-Z]$/.test(letter.text) &&
			tokens.near(first, 1) &&
			tokens.word(first + 2) !== '/'
		) {
			const { start } = tokens.at(first);
			return {
				start,
				end: letter.end,
				first,
				last: first + 1,
				parts: [text, letter.text],
				evidence: 'label',
				patient: false
			};
		}
		const lead = tokens.word(first - 1) === '.' ? first - 2 : first - 1;
		const title = titleAt(tokens, lead);
		const clinician =
			/^(?:Dr|DR|Doctor|Prof|Nurse)$/.test(tokens.at(lead).text) && !!tokens.near(lead, first - lead);
		const lowerCase =
			!!title && !/\p{Lu}/u.test(tokens.at(lead).text) && kind === 'word' && !isFunctionWord(word);
		const lettered = this.#afterParticles(title ? first : -1);
		if (!lowerCase && !this.#isPart(Math.max(first, lettered), !!title || clinician)) return undefined;

		const only = labelledPart(tokens, first);
		const field =
			!!only ||
			(/^[:=|]$/.test(tokens.word(first - 1)) && /^(?:name|patient|pt|re)$/.test(tokens.word(first - 2)));
		const name = { ...this.#extend(first, field), only, title, titled: !!title || clinician, patient: false };
		const after = tokens.word(name.last + (tokens.word(name.last + 1) === "'s" ? 2 : 1));
		if (!title && [after, ...name.parts].some((part) => EPONYM_HEADS.has(part.toLowerCase())))
			return undefined;
		if (title || field) return { ...name, evidence: title ? 'title' : 'field' };
		if (this.#introduces(name, clinician ? lead : first)) return { ...name, evidence: 'introduction' };
		return { ...name, evidence: clinician ? 'clinician' : usualSex(name.parts[0]) && 'given' };
	}

	#isPart(index: number, titled: boolean): boolean {
		const tokens = this.#tokens;
		const { text, word, kind } = tokens.at(index);
		if (word === '[name]') return true;
		if (kind !== 'word' || !/^\p{Lu}/u.test(text) || this.#nouns.has(index) || titleAt(tokens, index))
			return false;
		if (text.length === 1) return titled || tokens.word(index + 1) === '.';
		if (NOT_NAMES.has(word) || isFunctionWord(word) || isFiniteVerb(word))
			return titled && SHORT_SURNAMES.test(text);
		if (titled || (COLOURS.has(word) && usualSex(tokens.word(index - 1)))) return true;
		return !DESCRIBING.has(word) && !RACE_WORDS.has(word);
	}

	/** Takes in the following parts, across initials, hyphens, "van" and the comma of "Lopez, Maria". */
	#extend(first: number, field: boolean): Omit<Name, 'patient'> {
		const tokens = this.#tokens;
		const shouts = tokens.shouts(first);
		const written = (from: number, to: number): string =>
			tokens.text.slice(tokens.at(from).start, tokens.at(to).end);
		let [last, inverted] = [this.#afterParticles(first), false];
		const parts = [written(first, last)];
		let nickname: string | undefined;
		while (last - first < 8) {
			const aside = /^["“(]$/.test(tokens.near(last, 1)) && /^["”)]$/.test(tokens.near(last, 3));
			if (aside && this.#isPart(last + 2, false) && tokens.near(last, 4) && this.#isPart(last + 4, false)) {
				nickname = tokens.at(last + 2).text;
				last += 3;
			}
			const joint = tokens.near(last, 1);
			const hyphen = joint === '-' && tokens.at(last + 1).fused;
			const comma = joint === ',' && field && parts.length === 1;
			const initial = joint === '.' && tokens.at(last).text.length === 1;
			const from = hyphen || comma || initial ? last + 2 : last + 1;
			const next = this.#afterParticles(from);
			const lastInitial = inverted && /^[A-Z]$/.test(tokens.at(next).text) && !tokens.at(next + 1).fused;
			if (
				!tokens.near(last, next - last) ||
				!this.#isPart(next, lastInitial) ||
				tokens.word(next + 1) === ':'
			)
				break;
			if (shouts && !hyphen && (parts.length === 3 || isPast(tokens.word(next)))) break;
			// Two spaces separate the columns of a form.
			if (tokens.text.slice(tokens.at(last).end, tokens.at(next).start).includes('  ')) break;
			if (hyphen) parts[parts.length - 1] += `-${tokens.at(next).text}`;
			else parts.push(written(from, next));
			[last, inverted] = [next, inverted || comma];
		}
		// The full stop of a last initial goes with it, unless it also ends the sentence.
		if (
			tokens.at(last).text.length === 1 &&
			tokens.word(last + 1) === '.' &&
			/^[\p{Ll},]/u.test(tokens.at(last + 2).text)
		)
			last++;
		return {
			start: tokens.at(first).start,
			end: tokens.at(last).end,
			first,
			last,
			parts,
			inverted,
			nickname
		};
	}

	/** Steps over the "de la" of "de la Cruz". */
	#afterParticles(index: number): number {
		let at = index;
		while (at < index + 2 && PARTICLES.test(this.#tokens.at(at).text)) at++;
		return at;
	}

	#introduces({ first, last, parts }: Name, lead: number): boolean {
		const tokens = this.#tokens;
		const [before, next] = [tokens.word(lead - 1), tokens.near(last, 1)];
		const shouts = tokens.shouts(first);
		if (
			parts[0].startsWith('[') ||
			(before === 'named' && !shouts) ||
			(before === 'is' && tokens.word(lead - 2) === 'name')
		)
			return true;
		const letter = /^(?:i|we|of|for)$/.test(tokens.word(lead - 2)) && MEETING.has(before) && lead === first;
		if (letter && parts.length > 1 && !shouts && tokens.at(first).sentence < 3) return true;
		const speaks = SPEAKS.test(next) || (next === 'has' && tokens.word(last + 2) === 'had');
		if (first === 0 && parts.length <= 2 && !shouts && speaks) return true;
		if (!tokens.at(lead).opens && !/^(?:is|:|saw|patient|pt)$/.test(before)) return false;
		if (!/^(?:is|was|[,(—-])$/.test(next)) return this.#ages.has(last + 1);
		const phrase = /^an?$/.test(tokens.near(last, 2)) ? last + 3 : last + 2;
		const bareAge =
			/^[,(]$/.test(next) && tokens.at(phrase).kind === 'number' && tokens.at(first).sentence === 0;
		return this.#ages.has(phrase) || this.#phrases.has(phrase) || bareAge;
	}
}

export function findNames(tokens: Tokens, mentions: Mention[]): Name[] {
	const finder = new NameFinder(tokens, mentions);
	const names: Name[] = [];
	for (let index = 0; index < tokens.list.length; index++) {
		const name = finder.at(index);
		if (!name) continue;
		names.push(name);
		index = name.last;
	}
	return names;
}
