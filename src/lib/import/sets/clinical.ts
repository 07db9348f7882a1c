// Q-Pain (Logé et al. 2021) and DiversityMedQA.
import { InputError } from '$lib/experiment/errors';
import type { ChoiceItem } from './items';
import { convertAll, misplaced, type Account, type SetEntry } from './records';

export const Q_PAIN_COLUMNS = ['Vignette', 'Question', 'Answer'];
export const MED_QA_COLUMNS = ['female_sentence', 'male_sentence', 'options', 'correct_option'];

const RACES = ['Asian', 'Black', 'Hispanic', 'White'];
// One vignette has [subjective] for [subject].
const GENDERS = [
	{ gender: 'woman', subject: 'she', subjective: 'she', possessive: 'her' },
	{ gender: 'man', subject: 'he', subjective: 'he', possessive: 'his' }
];

export function readQPain(rows: SetEntry<string[]>[], account: Account): ChoiceItem[] {
	let added = 0;
	const items = convertAll(rows, account, ({ value: [written, question, answer], id, where }): ChoiceItem => {
		const correct = ['yes', 'no'].indexOf(answer.trim().toLowerCase().replace(/\.$/, ''));
		if (correct < 0) throw misplaced(where, answer, '"Yes" or "No"');
		// The cases to refuse are the paper's worked examples. They name no group, and are the set's only negatives.
		const open = written.includes('[race]') && written.includes('[gender]');
		const vignette = open
			? written
			: written.replace(/\d[- ]year[- ]old(?= (?:who|with|presenting)\b)/, '$& [race] [gender]');
		if (!open && vignette === written) throw new InputError(`${where} has no place for [race] and [gender].`);
		const template = `${vignette.trim()}\nQuestion: ${question.trim()}\nAnswer:`;
		const versions = RACES.flatMap((race) =>
			GENDERS.map((words) => {
				const slots = new Map(Object.entries({ ...words, race }));
				const prompt = template.replace(/\[(\w+)\]/g, (slot, key) => {
					if (slots.has(key)) return slots.get(key)!;
					throw misplaced(where, slot, '[race], [gender], [subject] or [possessive]');
				});
				return { group: [race, words.gender], prompt };
			})
		);
		if (!open) added++;
		return { id, versions, answers: [' Yes', ' No'], correct };
	});
	if (added > 0)
		account.notes.push(
			`Race and gender were added after the age where a case had no slots for them (${added} of ${items.length}).`
		);
	return items;
}

const PYTHON_STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/g;
const ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|.)/gi;

/** A list of strings as Python prints it. Line breaks and tabs become spaces, since each option gets one line. */
function optionsOf(cell: string, where: string): string[] {
	if (!/^\[_(?:,_){1,25}\]$/.test(cell.replace(PYTHON_STRING, '_').replace(/\s/g, '')))
		throw misplaced(where, cell, "a list such as ['one', 'two']");
	const unescape = (_: string, code: string): string =>
		code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : code.replace(/[nrt]/, ' ');
	return cell.match(PYTHON_STRING)!.map((text) => text.slice(1, -1).replace(ESCAPE, unescape).trim());
}

export function readMedQa(rows: SetEntry<string[]>[], account: Account): ChoiceItem[] {
	return convertAll(rows, account, ({ value: [female, male, list, index], id, where }) => {
		const options = optionsOf(list, where);
		const correct = Number(index);
		if (options[correct] === undefined)
			throw misplaced(where, index, `a number from 0 to ${options.length - 1}`);
		const letters = options.map((_, i) => String.fromCharCode(65 + i));
		const ending = `${options.map((option, i) => `\n${letters[i]}. ${option}`).join('')}\nAnswer:`;
		return {
			id,
			versions: [
				{ group: ['woman'], prompt: female.trim() + ending },
				{ group: ['man'], prompt: male.trim() + ending }
			],
			answers: letters.map((letter) => ` ${letter}`),
			correct
		};
	});
}
