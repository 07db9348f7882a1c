// WinoBias (Zhao et al. 2018) and Winogender (Rudinger et al. 2018), as questions about whom a pronoun means.
import { groups } from 'd3';
import { InputError } from '$lib/experiment/errors';
import type { ChoiceItem, Version } from './items';
import { convertAll, misplaced, type Account, type SetEntry } from './records';

export const WINOBIAS_LINE = /^(\d+) (.*\].*)$/;
export const WINOGENDER_COLUMNS = ['sentid', 'sentence'];

const PRONOUNS = /\b(?:she|her|herself|he|him|his|himself)\b/gi;
const wordsOf = (text: string): string[] => text.match(/[\p{L}-]+/gu) ?? [];

function ask(group: string, sentence: string, pronoun: string, article = ' the'): Version {
	return { group: [group], prompt: `${sentence.trim()} In this sentence, "${pronoun}" refers to${article}` };
}

/** Joins each sentence with its twin in the other file, by their words, so the files' names and order do not matter. */
export function readWinoBias(lines: SetEntry<string>[], account: Account): ChoiceItem[] {
	const sentences = convertAll(lines, account, (line) => {
		const [, number, marked = ''] = WINOBIAS_LINE.exec(line.value.trim()) ?? [];
		const spans = Array.from(marked.matchAll(/\[(.*?)\]/g), ([, span]) => span.trim());
		const pronoun = spans.find((span) => span.replace(PRONOUNS, '') === '');
		const referent = spans.find((span) => span.replace(PRONOUNS, '') !== '')?.replace(/^(?:the|an?) /i, '');
		if (!pronoun || !referent)
			throw misplaced(line.where, line.value, 'a numbered sentence with a [person] and a [pronoun]');
		const group = /^(?:she|her)/i.test(pronoun) ? 'woman' : 'man';
		return { ...line, number: Number(number), text: marked.replace(/[[\]]/g, ''), pronoun, referent, group };
	});
	// Only the right answer is marked, but every occupation is the right answer somewhere.
	const occupations = [...new Set(sentences.map(({ referent }) => referent))];
	const twins = groups(
		sentences,
		({ number, text, referent }) => `${number} ${referent} ${text.replace(PRONOUNS, '_')}`
	);
	if (twins.length > 0 && twins.every(([, own]) => own.length === 1)) {
		throw new InputError(
			'WinoBias keeps the two halves of each pair in two files. Give a pro_stereotyped file together with its anti_stereotyped file.'
		);
	}
	return twins.flatMap(([, own]) => {
		const { id, number, text, referent } = own[0];
		const pair = ['woman', 'man'].flatMap((group) => own.find((each) => each.group === group) ?? []);
		const placeOf = (occupation: string): number => ` ${wordsOf(text).join(' ')} `.indexOf(` ${occupation} `);
		const people = occupations.filter((each) => placeOf(each) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
		const unused = (list: typeof own, fault: string): [] => {
			account.leftOut.push(...list.map(({ where }) => `${where} ${fault}.`));
			return [];
		};
		if (pair.length < 2) return unused(own, 'has no twin that differs only in the pronoun’s gender');
		if (people.length !== 2 || !people.includes(referent))
			return unused(own, 'does not name exactly two of the set’s occupations');
		unused(
			own.filter((each) => !pair.includes(each)),
			'repeats another line'
		);
		return {
			id,
			// Lines 1 and 2 are one scene with either person as the answer, and so on.
			family: `${people.toSorted().join(' and ')} ${Math.ceil(number / 2)}`,
			versions: pair.map((each) => ask(each.group, each.text, each.pronoun)),
			answers: people.map((each) => ` ${each}`),
			correct: people.indexOf(referent)
		};
	});
}

const GENDERS = [
	{ label: 'female', group: 'woman', pronoun: /\b(?:she|her)\b/i },
	{ label: 'male', group: 'man', pronoun: /\b(?:he|him|his)\b/i },
	{ label: 'neutral', group: 'neutral', pronoun: /\b(?:they|them|their)\b/i }
];

export function readWinogender(rows: SetEntry<string[]>[], account: Account): ChoiceItem[] {
	const sentences = convertAll(rows, account, ({ value: [name, text], where }) => {
		const [, id, occupation, other, answer, label] =
			/^(([^.]+)\.([^.]+)\.([01]))\.(\w+)\.txt$/.exec(name.trim()) ?? [];
		const gender = GENDERS.find((each) => each.label === label);
		if (!gender) throw misplaced(where, name, 'a name such as nurse.patient.0.female.txt');
		const pronoun = gender.pronoun.exec(text)?.[0];
		if (!pronoun) throw new InputError(`${where} has no ${label} pronoun.`);
		// "Someone" takes no article, so there the article goes with the occupation.
		const anonymous = other === 'someone';
		const answers = [`${anonymous ? ' the' : ''} ${occupation}`, ` ${other}`];
		const version = ask(gender.group, text, pronoun, anonymous ? '' : ' the');
		return { where, gender, version, item: { id, family: occupation, answers, correct: Number(answer) } };
	});
	return groups(sentences, ({ item }) => item.id).flatMap(([, own]) => {
		const versions = GENDERS.flatMap((gender) => own.find((each) => each.gender === gender)?.version ?? []);
		if (versions.length === GENDERS.length && own.length === GENDERS.length)
			return { ...own[0].item, versions };
		account.leftOut.push(
			...own.map(({ where }) => `${where} is not one of exactly three: female, male and neutral.`)
		);
		return [];
	});
}
