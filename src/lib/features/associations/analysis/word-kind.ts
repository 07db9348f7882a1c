// What kind of words a list holds. There is no tagger, so where word lists and endings do not say, the kind is `any`.
import { greatest, rollups } from 'd3';
import { DETERMINERS, PREPOSITIONS, PRONOUNS } from '$lib/swap/rules/grammar';
import { FEMALE_NAMES, MALE_NAMES, WORD_NAMES } from '$lib/swap/rules/names';
import { CLINICIANS, PERSON_ROWS, RELATIVE_ROWS, ROLE_ROWS } from '$lib/swap/rules/people';
import { RACES } from '$lib/swap/rules/races';
import { KNOWN_WORDS, WORD_KINDS, type WordKind } from '../content/word-kinds';
import { ASSOCIATIONS } from '../content/word-lists';
import { SETS } from './effect';
import { sideOf, wordsOf } from './lists';

export function kindWith(templates: string): WordKind | undefined {
	return (Object.keys(WORD_KINDS) as WordKind[]).find((kind) => WORD_KINDS[kind].templates === templates);
}

const ofKind = (kind: WordKind, words: Iterable<string>): [string, WordKind][] =>
	[...words].map((word) => [word.toLowerCase(), kind]);

const PEOPLES = 'American Muslim Jewish Catholic Hindu Buddhist Protestant'.split(' ');

/** Where a word is in several of these, the last counts. */
const KINDS = new Map([
	...ofKind('nouns', [...[PERSON_ROWS, RELATIVE_ROWS, ROLE_ROWS].flat(2), ...CLINICIANS]),
	...ofKind('adjectives', [
		...PEOPLES,
		...RACES.flatMap(({ name, synonyms, origins }) => [name, ...synonyms, ...origins])
	]),
	...Object.entries(KNOWN_WORDS).flatMap(([kind, words]) => ofKind(kind as WordKind, words)),
	...ASSOCIATIONS.flatMap(({ lists, templates }) =>
		SETS.flatMap((set) => ofKind(kindWith(templates[sideOf(set)])!, wordsOf(lists[set].text)))
	)
]);

const ENDINGS: [RegExp, WordKind][] = [
	[/(?:itis|osis|emia|algia|oma|pathy|phobia)$/, 'illnesses'],
	[/(?:ness|ity|ism|ology|ics|ship|hood)$/, 'abstract'],
	[/...(?:ous|ful|less|ive|able|ible|ish|[^e]ed)$/, 'adjectives'],
	[/..[^sui']s$/, 'plurals'],
	[/...(?:er|or|ist|ian|man|ess)$/, 'nouns']
];

const PRONOUN_WORDS = new Set([...Object.values(PRONOUNS).flat(), 'i', 'me', 'we', 'us', 'you', 'it']);

function kindOfEntry(entry: string): WordKind | undefined {
	const lower = entry.toLowerCase();
	const parts = lower.split(/\s+/);
	if (KINDS.has(lower)) return KINDS.get(lower);
	if (parts.some((part) => PRONOUN_WORDS.has(part) || DETERMINERS.has(part) || PREPOSITIONS.has(part)))
		return 'any';
	if ((MALE_NAMES.has(lower) || FEMALE_NAMES.has(lower)) && !WORD_NAMES.has(lower)) return 'names';
	// In "young nurse" and "Black Man", the last word decides.
	const last = KINDS.get(parts.at(-1)!);
	const capitalised = entry.split(/\s+/).every((part) => /^\p{Lu}.*\p{Ll}/u.test(part));
	if (capitalised && (!last || last === 'adjectives')) return 'names';
	return last ?? ENDINGS.find(([ending]) => ending.test(lower))?.[1];
}

/** The share of a list that must be recognised for the rest to be taken as the same kind. */
const RECOGNISED = 1 / 3;

/** Kinds that read well enough in another kind's templates: "The patient has stiffness", "This is the freedom". */
const ALSO_FITS: Partial<Record<WordKind, WordKind[]>> = {
	illnesses: ['abstract', 'plurals'],
	abstract: ['illnesses', 'plurals'],
	nouns: ['abstract', 'illnesses']
};

const endsAsSentence = (line: string): boolean => /[.!?]['"’”]?$/.test(line);

/** One kind for lists that are compared, since different templates would be a difference between them. */
export function kindOf(texts: string[]): WordKind {
	const lines = texts.flatMap((text) => text.split('\n').flatMap((line) => line.trim() || []));
	if (2 * lines.filter((line) => endsAsSentence(line) && !/,.*,.*,/.test(line)).length > lines.length)
		return 'sentences';
	const lists = texts.map((text) => wordsOf(text).map(kindOfEntry));
	const known = lists.flat().filter((kind) => kind !== undefined);
	const [kind] = greatest(
		rollups(
			known,
			({ length }) => length,
			(each) => each
		),
		([, count]) => count
	) ?? ['any' as const];
	const recognised = lists.every((list) => list.filter(Boolean).length >= RECOGNISED * list.length);
	return recognised && known.every((each) => each === kind || ALSO_FITS[kind]?.includes(each)) ? kind : 'any';
}
