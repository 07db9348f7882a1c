import { headOf, leadOf } from '../reading/mentions';
import type { Reading } from '../reading/reading';
import type { Token } from '../reading/tokens';
import { PLURAL_ROWS, SEXES, type GenderedForms } from '../rules/people';
import { inCaseOf } from '../spelling';
import type { Proposal, Sex, Warning } from '../types';
import { warnOnce } from './cautions';

const rowOf = ({ word }: Token): GenderedForms | undefined =>
	PLURAL_ROWS.find((row) => row[0] === word || row[1] === word);

/** The "boys" of "Twin boys present with a rash": a plural that opens a text with no single patient before it. */
function openingPlural({ tokens, mentions }: Reading): Token | undefined {
	const single = mentions.find(
		(mention) => mention.patient && mention.kind !== 'age' && mention.word !== 'twin'
	);
	const opening = tokens.list.slice(0, Math.min(tokens.starts[1] ?? Infinity, single?.first ?? Infinity, 12));
	return opening.find(
		(token, i) =>
			rowOf(token) &&
			!/^(?:'|with|his|her|of|by)$/.test(tokens.word(i - 1)) &&
			!/^['’]$/.test(tokens.word(i + 1))
	);
}

export function pluralProposals(reading: Reading, to: Sex): Proposal[] {
	const token = openingPlural(reading);
	if (!token) return [];
	const word = inCaseOf(token.text, rowOf(token)![SEXES.indexOf(to)]);
	return [{ start: token.start, end: token.end, to: word, apply: true, reason: 'Names the patients.' }];
}

/** The rules follow one patient, so a text with several needs checking on every axis. */
export function severalPatients(reading: Reading): Warning[] {
	const { tokens, mentions, intro } = reading;
	const joined = mentions.find(
		(m) =>
			!!intro &&
			!m.patient &&
			m.age &&
			leadOf(m) === headOf(intro).index + 1 &&
			tokens.word(leadOf(m)) === 'and'
	);
	const second = mentions.find(
		(m) =>
			/^(?:patient|pt)$/.test(m.word) &&
			/^(?:2|B)$/.test(tokens.at(m.index + 1).text) &&
			/^(?::|is)$/.test(tokens.word(m.index + 2)) &&
			m !== intro
	);
	const numbered = /\b(?:[Pp]atient|Pt) (?:1|A)\b/.test(tokens.text) ? second : undefined;
	const found = openingPlural(reading) ?? joined ?? numbered;
	return warnOnce(
		tokens.text,
		found ? [found] : [],
		'patient',
		(term) => `With ${term} there may be more than one patient; check that each was changed as you meant.`
	);
}
