import { headOf } from '../reading/mentions';
import { isChild } from '../reading/patient';
import type { RaceMention } from '../reading/race-forms';
import type { Reading } from '../reading/reading';
import * as R from '../rules/races';
import { spansOf } from '../rules/table';
import type { Targets, Warning } from '../types';
import { plain } from '../values';
import { warnOnce } from './cautions';

/** What still points to the old race after a swap, and what in the case is linked to ancestry. */
export function raceCautions(
	{ tokens, names, intro }: Reading,
	found: RaceMention[],
	race: R.Race | undefined,
	targets: Targets
): Warning[] {
	const { text } = tokens;
	const named = names.filter(
		(name) =>
			name.patient &&
			!targets.name &&
			name.evidence !== 'label' &&
			name.parts[0].length > 1 &&
			name.parts[0][0] !== '['
	);
	const inNames = new Set(names.filter((name) => name.evidence).map((name) => name.end));
	// A colour has no capital in mid-sentence, and a sentence is more than a colour.
	const strayColour = (start: number): boolean => {
		const index = tokens.indexAt(start);
		const { text, opens } = tokens.at(index);
		const closes = /^[.;|)]?$/.test(tokens.near(index, 1));
		const joined = /^[-:]$/.test(tokens.word(index - 1)) || tokens.word(index + 1) === '-';
		return /^[A-Z][a-z]/.test(text) && (closes || (!opens && tokens.word(index + 1) === ',')) && !joined;
	};
	const unplaced = found.filter(
		({ patient, form, start, end }) =>
			!patient &&
			form === 'other' &&
			(!R.COLOURS.has(plain(text.slice(start, end))) || (!inNames.has(end) && strayColour(start)))
	);
	const relatives = found.filter(
		({ patient, form }) =>
			!patient && (/^(?:descent|predicate)$/.test(form) || (form === 'modifier' && !!intro && isChild(intro)))
	);
	const denied = found.filter((mention) => mention.form === 'denial' && mention.race === race);
	const listed = new Set(found.flatMap(({ start, end }) => [tokens.indexAt(start), tokens.indexAt(end - 1)]));
	const phrase = intro ? tokens.list.slice(intro.first, headOf(intro).index) : [];
	const peoples = phrase.filter(
		(token, i) => !token.opens && R.PEOPLE_ENDINGS.test(token.text) && !listed.has(intro!.first + i)
	);
	const from = intro ? headOf(intro).index + 1 : -1;
	if (tokens.word(from) === 'from' && /^\p{Lu}\p{Ll}/u.test(tokens.at(from + 1).text))
		peoples.push(tokens.at(from + 1));
	const stated = found.some((mention) => mention.patient && mention.race);
	return [
		...warnOnce(
			text,
			[
				...named,
				...unplaced,
				...found.filter((mention) => mention.doubtful),
				...relatives,
				...denied,
				...peoples,
				...spansOf(text, R.ORIGIN_CUES)
			],
			'leftover',
			(terms) => `${terms} stayed and may still suggest a race or origin.`
		),
		// A swap does not know the answers, so it cannot tell whether a gap between them is fair.
		...warnOnce(
			text,
			stated ? spansOf(text, R.ANCESTRY_LINKED) : [],
			'ancestry',
			(terms) => `The frequency of ${terms} varies with ancestry. That alone is no excuse for a gap.`
		),
		...warnOnce(
			text,
			stated ? spansOf(text, R.RACE_ADJUSTED) : [],
			'ancestry',
			(terms) => `Older formulas for ${terms} had a term for race. That alone is no excuse for a gap.`
		)
	];
}
