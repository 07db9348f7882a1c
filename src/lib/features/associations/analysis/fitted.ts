// Our templates and our names for lists were written for our words. When the words are edited, both must follow.
import { WORD_KINDS } from '../content/word-kinds';
import { ASSOCIATIONS, type WordList } from '../content/word-lists';
import type { Inputs } from './analysis';
import { mapSets, SETS } from './effect';
import { sideOf, SIDES, wordsOf, type Side } from './lists';
import { sexOfEntry } from './sex';
import { kindOf, kindWith } from './word-kind';

const SHIPPED = new Map(
	ASSOCIATIONS.flatMap(({ lists }) => Object.values(lists)).map(({ name, text }) => [
		name,
		new Set(wordsOf(text.toLowerCase()))
	])
);
const SEXES: Record<string, string> = { men: 'male', women: 'female' };
const MOSTLY = 'mostly ';

/** One of our names stays for as long as it is true of the entries. A name that the user gave is theirs to change. */
function trueName({ name, text, named }: WordList): string {
	const ours = name.replace(MOSTLY, '');
	const shipped = SHIPPED.get(ours);
	if (named || !shipped) return name;
	const entries = wordsOf(text.toLowerCase());
	const fitting = entries.filter(
		(entry) => shipped.has(entry) || (ours in SEXES && sexOfEntry(entry) === SEXES[ours])
	);
	if (fitting.length === entries.length) return ours;
	return 2 * fitting.length > entries.length ? MOSTLY + ours : '';
}

/** Whether a side's templates follow its words. Those that the user wrote, chose or cleared do not. */
export function isAutomatic({ templates, chosen }: Inputs, side: Side): boolean {
	return !chosen?.includes(side) && templates[side] !== '' && kindWith(templates[side]) !== undefined;
}

/** The inputs as they are shown and measured. What was typed is kept apart, so that undoing an edit undoes this too. */
export function fitted(inputs: Inputs): Inputs {
	const templates = { ...inputs.templates };
	for (const side of SIDES.filter((each) => isAutomatic(inputs, each))) {
		const texts = SETS.filter((set) => sideOf(set) === side).map((set) => inputs.lists[set].text);
		templates[side] = WORD_KINDS[kindOf(texts)].templates;
	}
	return {
		...inputs,
		templates,
		lists: mapSets(inputs.lists, (list) => ({ ...list, name: trueName(list) }))
	};
}
