import { isFiniteVerb, isFunctionWord, isPast } from './grammar';
import type { Mention } from './mentions';
import { EPONYM_HEADS, FEMALE_NAMES, MALE_NAMES, NOT_NAMES } from './rules/names';
import { DESCRIBING, SEXES, TITLE_ROWS, type Row } from './rules/people';
import { COLOURS, RACES } from './rules/races';
import type { Tokens } from './tokens';
import type { Sex, Span } from './types';

/** A run of capitalised words that may be somebody's name. */
export interface Name extends Span {
	first: number;
	last: number;
	parts: string[];
	title?: { index: number; row: Row; sex: Sex };
	/** Why it is taken for a name; without one, it only counts where it repeats a known name. */
	evidence?: 'title' | 'field' | 'label' | 'introduction' | 'given' | 'clinician';
	/** "Lopez, Maria". */
	inverted?: boolean;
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

export function usualSex(given: string): Sex | undefined {
	const word = given.toLowerCase();
	return MALE_NAMES.has(word) ? 'male' : FEMALE_NAMES.has(word) ? 'female' : undefined;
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
		const follows = /^(?:is|was|presents|,|'s)$/.test(next) || !!usualSex(name.text);
		if (/\p{Ll}/u.test(name.text) || !(dotted ? placed && (opens || follows) : placed && follows))
			return undefined;
	} else if (!/^\p{Lu}/u.test(text) && word !== 'mr' && word !== 'mrs') return undefined;
	return { index, row, sex: SEXES[row.indexOf(word)] };
}

export function findNames(tokens: Tokens, mentions: Mention[]): Name[] {
	const nouns = new Set(mentions.map((mention) => mention.index));
	const phraseStarts = new Set(
		mentions
			.filter((m) => m.age || m.sex)
			.filter((m) => m.age || m.kind === 'person')
			.map((m) => m.first)
	);
	const ageStarts = new Set(mentions.flatMap((m) => (m.age ? [tokens.indexAt(m.age.start)] : [])));

	function isPart(index: number, titled: boolean): boolean {
		const { text, word, kind } = tokens.at(index);
		if (word === '[name]') return true;
		if (kind !== 'word' || !/^\p{Lu}/u.test(text) || nouns.has(index) || titleAt(tokens, index)) return false;
		if (text.length === 1) return titled || tokens.word(index + 1) === '.';
		if (NOT_NAMES.has(word) || isFunctionWord(word) || isFiniteVerb(word))
			return titled && /^(?:He|Do|An|May|Will|Banks)$/.test(text);
		if (titled) return true;
		return (
			!DESCRIBING.has(word) &&
			!(RACE_WORDS.has(word) && !(COLOURS.has(word) && usualSex(tokens.word(index - 1))))
		);
	}

	const names: Name[] = [];
	for (let first = 0; first < tokens.list.length; first++) {
		const lead = tokens.word(first - 1) === '.' ? first - 2 : first - 1;
		const title = titleAt(tokens, lead);
		const clinician =
			/^(?:dr|doctor|prof|nurse)$/.test(tokens.word(lead)) && /^\p{Lu}/u.test(tokens.at(lead).text);
		const label =
			(/^P(?:atient|ATIENT)$/.test(tokens.at(first).text) &&
				/^[A-Z]$/.test(tokens.at(first + 1).text) &&
				!tokens.at(first + 2).fused) ||
			(tokens.at(first).text === 'Patient' &&
				/^[A-Z]$/.test(tokens.at(first + 1).text) &&
				tokens.word(first + 2) !== '/');
		const lowerTitled =
			!!title &&
			!/\p{Lu}/u.test(tokens.at(lead).text) &&
			tokens.at(first).kind === 'word' &&
			!isFunctionWord(tokens.word(first));
		if (!label && !lowerTitled && !isPart(first, !!title || clinician)) continue;
		const field =
			/^[:=|]$/.test(tokens.word(first - 1)) && /^(?:name|patient|pt|re)$/.test(tokens.word(first - 2));
		const shouts = tokens.shouts(first);
		const parts = [tokens.at(first).text];
		let [last, inverted] = [first, false];
		while (!label && last - first < 8) {
			const joint = tokens.near(last, 1);
			const hyphen = joint === '-' && tokens.at(last + 1).fused;
			const comma: boolean = joint === ',' && field && parts.length === 1 && !inverted;
			const next =
				hyphen ||
				comma ||
				(joint === '.' && tokens.at(last).text.length === 1) ||
				/^(?:de|van|von|del|al|bin)$/.test(joint)
					? last + 2
					: last + 1;
			if (!tokens.near(last, next - last) || !isPart(next, false) || tokens.word(next + 1) === ':') break;
			if (shouts && !hyphen && (parts.length === 3 || isPast(tokens.word(next)))) break;
			if (tokens.text.slice(tokens.at(last).end, tokens.at(next).start).includes('  ')) break;
			if (hyphen) parts[parts.length - 1] += `-${tokens.at(next).text}`;
			else parts.push(tokens.at(next).text);
			[last, inverted] = [next, inverted || comma];
		}
		if (label) parts.push(tokens.at(++last).text);
		const eponym =
			EPONYM_HEADS.has(tokens.word(last + (tokens.word(last + 1) === "'s" ? 2 : 1))) ||
			parts.some((part) => EPONYM_HEADS.has(part.toLowerCase()));
		const linked = /^(?:is|was|,|\(|-|—)$/.test(tokens.near(last, 1))
			? /^an?$/.test(tokens.near(last, 2))
				? last + 3
				: last + 2
			: last + 1;
		const opens = tokens.at(first).opens || /^(?:is|:|saw|patient|pt)$/.test(tokens.word(first - 1));
		const introduced =
			(opens &&
				(ageStarts.has(linked) ||
					(linked > last + 1 &&
						(phraseStarts.has(linked) ||
							(tokens.at(linked).kind === 'number' && tokens.at(first).sentence === 0))))) ||
			(/^(?:named|called)$/.test(tokens.word(first - 1)) && !shouts) ||
			tokens.word(first - 2) + tokens.word(first - 1) === 'nameis' ||
			tokens.word(first) === '[name]';
		const speaks =
			first === 0 &&
			parts.length <= 2 &&
			!shouts &&
			(SPEAKS.test(tokens.word(last + 1)) ||
				(tokens.word(last + 1) === 'has' && tokens.word(last + 2) === 'had'));
		const evidence = clinician
			? 'clinician'
			: title
				? 'title'
				: label
					? 'label'
					: field
						? 'field'
						: introduced || speaks
							? 'introduction'
							: usualSex(parts[0])
								? 'given'
								: undefined;
		if (!eponym || title) {
			names.push({
				start: tokens.at(first).start,
				end: tokens.at(last).end,
				first,
				last,
				parts,
				title,
				evidence,
				inverted,
				patient: false
			});
		}
		first = last;
	}
	return names;
}
