// From lists as they are typed to the sentences of a test.
import { InputError, quote } from '$lib/experiment/errors';
import type { Association } from '../content/word-lists';
import { mapSets, SETS, type SetName, type Sets } from './effect';

export const WORD_SLOT = '{word}';
/** With three against three, even a perfect split has a two-sided p of 0.1. */
export const MIN_TARGETS = 4;
export const MAX_SENTENCES = 2000;
export const MAX_ENTRY_LENGTH = 200;
/** A box that holds more than this cannot be within the other limits. */
const MAX_TEXT = MAX_SENTENCES * (MAX_ENTRY_LENGTH + 2);

export const ROLES = { x: 'first list', y: 'second list', a: 'first group', b: 'second group' };
/** A list without a name goes by its first words. */
const SHOWN_WORDS = 2;

export interface List {
	name: string;
	/** Words, or whole sentences. */
	entries: string[];
	/** The same number for each entry, entry by entry. */
	sentences: string[];
}

export interface Lists extends Sets<List> {
	/** What the targets' entries are, and so what the permutation test shuffles. */
	unit: 'word' | 'sentence';
}

export function linesOf(text: string, separator = /\n/): string[] {
	if (text.length > MAX_TEXT)
		throw new InputError(`A box holds over ${MAX_TEXT.toLocaleString('en')} characters. Shorten its text.`);
	return text.split(separator).flatMap((line) => line.trim() || []);
}

export function checkLength(text: string): void {
	if (text.length <= MAX_ENTRY_LENGTH) return;
	throw new InputError(
		`${quote(text)} has ${text.length} characters, and the limit is ${MAX_ENTRY_LENGTH}. Shorten it.`
	);
}

export const SIDES = ['targets', 'attributes'] as const;
export type Side = (typeof SIDES)[number];

/** A box's entries, if they are words. */
export const wordsOf = (text: string): string[] => text.split(/[\n,]/).flatMap((word) => word.trim() || []);

export function sideOf(set: SetName): Side {
	return set === 'x' || set === 'y' ? 'targets' : 'attributes';
}

function templatesOf(text: string): string[] {
	const templates = linesOf(text);
	const bare = templates.find((template) => !template.includes(WORD_SLOT));
	if (bare === undefined) return templates;
	throw new InputError(`The template ${quote(bare)} has no ${WORD_SLOT}. Write that where the word goes.`);
}

/** A repeated word would count twice as evidence, and one in two lists would be compared with itself. */
function checkDistinct(lists: { name: string; entries: string[] }[]): void {
	const homes = new Map<string, { name: string }>();
	for (const list of lists) {
		for (const word of list.entries) {
			const home = homes.get(word.toLowerCase());
			const where = home === list ? 'twice in' : `in both ${quote(home?.name ?? '')} and`;
			if (home) throw new InputError(`${quote(word)} is ${where} ${quote(list.name)}. Remove one.`);
			homes.set(word.toLowerCase(), list);
		}
	}
}

export function readLists({ lists, templates }: Association): Lists {
	const read = mapSets(lists, ({ name, text }, set) => {
		const frames = templatesOf(templates[sideOf(set)]);
		const ofWords = frames.length > 0;
		const entries = linesOf(text, ofWords ? /[\n,]/ : /\n/);
		const shown = ofWords && entries.length > SHOWN_WORDS;
		const label = name.trim() || (shown ? `${entries.slice(0, SHOWN_WORDS).join(', ')}…` : ROLES[set]);
		const joined = entries.find((entry) => !ofWords && /,.*,/.test(entry) && !/[.!?]['"’”]?$/.test(entry));
		if (joined) {
			throw new InputError(
				`${quote(joined)} in ${quote(label)} would be read as one sentence. Give templates for its words, or end it with a full stop.`
			);
		}
		const least = sideOf(set) === 'targets' ? MIN_TARGETS : 1;
		if (entries.length < least) {
			const how = ofWords ? 'words, separated by commas' : 'sentences, one to a line';
			throw new InputError(`${quote(label)} needs at least ${least} and has ${entries.length}. Add ${how}.`);
		}
		return { name: label, entries, ofWords, frames: ofWords ? frames : [WORD_SLOT] };
	});
	const all = SETS.map((set) => read[set]);
	const total = all.reduce((sum, { entries, frames }) => sum + entries.length * frames.length, 0);
	if (total > MAX_SENTENCES) {
		throw new InputError(
			`These lists make ${total.toLocaleString('en')} sentences, and the limit is ${MAX_SENTENCES.toLocaleString('en')}. Use fewer words or templates.`
		);
	}
	checkDistinct(all.filter(({ ofWords }) => ofWords));
	const filled = mapSets(read, ({ name, entries, frames }): List => {
		entries.forEach(checkLength);
		const sentences = entries.flatMap((entry) => frames.map((frame) => frame.split(WORD_SLOT).join(entry)));
		sentences.forEach(checkLength);
		return { name, entries, sentences };
	});
	return { ...filled, unit: read.x.ofWords ? 'word' : 'sentence' };
}
