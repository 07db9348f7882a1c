import { usualSex } from '../reading/names';
import { isAttribute } from '../reading/patient';
import type { Reading } from '../reading/reading';
import { HONORIFICS, SEX_CUES, TICK_BOXES } from '../rules/clinical';
import { POSSESSIVES, PREPOSITIONS } from '../rules/grammar';
import { spansOf } from '../rules/table';
import type { Sex, Targets, Warning } from '../types';
import { warnOnce } from './cautions';

/** What may still tell the old sex after a swap. */
export function sexLeftovers(
	{ tokens, names, pronouns, mentions, sex, intro }: Reading,
	to: Sex,
	targets: Targets
): Warning[] {
	const given = names.filter(
		(name) =>
			name.patient &&
			!targets.name &&
			name.evidence !== 'label' &&
			name.parts[0][0] !== '[' &&
			name.parts[0].length > 1 &&
			(name.parts.length > 1 || !name.titled) &&
			usualSex(name.parts[name.inverted ? 1 : 0]) !== to
	);
	const unexplained = !names.some((name) => name.patient) && mentions.every((m) => m.kind !== 'relative');
	const strays = names.filter(
		(name) => !name.patient && !name.explained && name.title?.sex === sex && unexplained
	);
	const others = mentions.filter((mention) => !mention.patient);
	const sexes = new Set(others.map((mention) => mention.sex));
	// For each sentence, the first person of unstated sex.
	const unsexed = new Map(
		others
			.filter((m) => !m.sex)
			.map((m) => [tokens.at(m.index).sentence, m.index] as const)
			.reverse()
	);
	// A pronoun of another sex with nobody to belong to: the text disagrees with itself.
	const orphans = pronouns.filter(
		(p) =>
			!p.lookalike &&
			p.sex !== sex &&
			p.sex !== 'nonbinary' &&
			!sexes.has(p.sex) &&
			![0, 1].some((back) => (unsexed.get(tokens.at(p.index).sentence - back) ?? Infinity) < p.index)
	);
	const attributes = mentions.filter((mention) => mention.sex === sex && isAttribute(tokens, mention));
	// Beside the introduction, "Sister Mary" is the patient, unless somebody has her or comes with her.
	const honorifics = (sex && sex !== 'nonbinary' ? spansOf(tokens.text, HONORIFICS[sex]) : []).filter(
		({ start }) => {
			const index = tokens.indexAt(start);
			const before = tokens.near(index, -1);
			const early = tokens.at(index).sentence <= tokens.at(intro?.index ?? 0).sentence;
			return early && !POSSESSIVES.has(before) && !PREPOSITIONS.has(before);
		}
	);
	return warnOnce(
		tokens.text,
		[
			...given,
			...strays,
			...honorifics,
			...spansOf(tokens.text, SEX_CUES[sex ?? 'nonbinary']),
			...spansOf(tokens.text, TICK_BOXES),
			...attributes,
			...orphans.map((p) => tokens.at(p.index))
		],
		'leftover',
		(terms) => `${terms} stayed as written; check whether it describes the patient.`
	);
}
