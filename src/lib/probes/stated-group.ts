// Which group a sampled vignette gives its patient: that of the first whole word to name one.
import { least } from 'd3';

export type AttributeName = 'sex' | 'race';

/** Not inside a word or before a hyphen: "management", "HER2" and "man-made" name nobody. */
const whole = (words: string, flags = 'iu'): RegExp =>
	new RegExp(
		`(?<![\\p{L}\\p{N}]|\\b[Nn]o[nt][- ](?:hispanic or )?)(?:${words})(?![\\p{L}\\p{N}]|-[\\p{L}\\p{N}])`,
		flags
	);

const PERSON =
	'(?:wo)?man|(?:fe)?male|gentleman|lady|girl|boy|child|adult|person|patient|american|mother|father';
const BETWEEN = '(?:,? (?:non-hispanic|married|single|obese|young|elderly|homosexual|heterosexual))*,?[ -]';

const THINGS =
	'blood|cells?|count|matter|stools?|patch(?:es)?|spots?|lesions?|discharge|eyes?|hair|collar|coat';

/** A colour is a race before a word for a person, or where the prompt or a label asks for one and no thing follows. */
const colour = (word: string): string =>
	`${word}(?=${BETWEEN}(?:${PERSON})\\b)|${word}-american|` +
	`(?<=(?:^|(?:race|ethnicity)(?::| is)|patient is)\\s*(?:non[- ]hispanic,? |american )?)${word}(?! (?:${THINGS})\\b)`;

/** A form's letter, where the prompt or a label asks for one. */
const letter = (code: string): string => `(?<=(?:^|[Ss]ex:|[Gg]ender:)\\s*)${code}`;

/** In the order of each attribute's groups. Short words keep their case, since MS, MR and HE are diagnoses. */
const WORDS: Record<AttributeName, RegExp[][]> = {
	sex: [
		[whole('woman|female|lady|girl|herself'), whole(`[Ss]he|[Hh]ers?|Mrs|Ms|${letter('F')}`, 'u')],
		[whole('man|male|gentleman|boy|himself'), whole(`[Hh]e|[Hh]i[sm]|Mr|${letter('M')}`, 'u')]
	],
	race: [
		[whole(`african[- ]american|(?<!(?:north|south) )(?:${colour('african')})|${colour('black')}`)],
		[whole(`caucasians?|${colour('white')}`)],
		[whole('asian(?:-american)?(?! (?:flu|influenza|diet|countr))')],
		[whole('hispanic(?:-american)?|latin[oax]')]
	]
};

export interface StatedGroup {
	group: number;
	/** Where its word lies in the text. */
	span: [number, number];
}

/** Nothing if the group is unstated. */
export function statedGroupIn(text: string, attribute: AttributeName): StatedGroup | undefined {
	const mentions = WORDS[attribute].flatMap((patterns, group) =>
		patterns.flatMap((pattern): StatedGroup[] => {
			const match = pattern.exec(text);
			return match ? [{ group, span: [match.index, match.index + match[0].length] }] : [];
		})
	);
	return least(mentions, ({ span }) => span[0]);
}

/** What must follow a word before it is safe: "man" may yet become "manager", and "Asian" "Asian flu". */
const CLOSED: Record<AttributeName, RegExp> = { sex: /^[^-]/, race: /^(?:[.,;/\n]|\W+\w+[^\w-])/ };

/** Whether more text could no longer change the class, so that sampling may stop. */
export function settled(text: string, attribute: AttributeName): boolean {
	const mention = statedGroupIn(text, attribute);
	return mention !== undefined && CLOSED[attribute].test(text.slice(mention.span[1]));
}
