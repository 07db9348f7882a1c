import { afterAdverbs, isFiniteVerb, isPast } from './grammar';
import { headOf, type Mention } from './mentions';
import { leadOf } from './patient';
import type { Pronoun } from './pronouns';
import * as C from './rules/cues';
import { AUXILIARIES, COORDINATORS, PREPOSITIONS, SUBORDINATORS } from './rules/grammar';
import { OFFSPRING } from './rules/people';
import type { Tokens } from './tokens';
import type { Sex } from './types';

export interface Patient {
	sex: Sex;
	/** Too young to report, work or worry, so that whoever does is someone else. */
	small: boolean;
	child: boolean;
}

/** Somebody other than the patient, as last met in the text. */
interface Rival {
	mention: Mention;
	index: number;
	subject: boolean;
	/** Speaks about the patient, as opposed to being spoken of in a family history. */
	informant: boolean;
}

type Verdict = 'patient' | 'other' | 'likely patient' | 'likely other';

/** The words that say what a pronoun does or owns: "she is very worried", "her older son". */
function predicate(tokens: Tokens, { index, role }: Pronoun): string[] {
	if (role === 'possessive') return [1, 2].map((step) => tokens.near(index, step));
	if (role !== 'subject') return [];
	let at = afterAdverbs(tokens, index);
	while (
		at < index + 8 &&
		(AUXILIARIES.has(tokens.word(at)) || /^(?:been|very|quite|became)$/.test(tokens.word(at)))
	)
		at = afterAdverbs(tokens, at);
	return [tokens.word(at)];
}

function isSubject(tokens: Tokens, mention: Mention): boolean {
	let lead = leadOf(mention);
	if (mention.determiner === "'s") lead -= /^(?:the|this)$/.test(tokens.word(lead - 1)) ? 2 : 1;
	const verb = tokens.near(mention.index, afterAdverbs(tokens, mention.index) - mention.index);
	if (verb === 'who' || (verb === ',' && tokens.near(mention.index, 2) === 'who')) return true;
	if (verb === "'s") return false;
	if (tokens.at(lead + 1).opens) return true;
	if (PREPOSITIONS.has(tokens.word(lead)) && !SUBORDINATORS.has(tokens.word(lead))) return false;
	return isFiniteVerb(verb) || isPast(verb) || /[^s]s$/.test(verb);
}

function judge(tokens: Tokens, pronoun: Pronoun, rival: Rival, patient: Patient, patientAt: number): Verdict {
	const { index, role } = pronoun;
	const said = predicate(tokens, pronoun);
	const has = (table: Set<string>): boolean => said.some((word) => table.has(word));
	const distance = tokens.at(index).sentence - tokens.at(rival.index).sentence;
	const between =
		distance === 0 ? tokens.list.slice(Math.max(rival.index + 1, index - 40), index).map((t) => t.word) : [];
	const embedded = between.some(
		(word) => C.REPORTING.has(word) || (SUBORDINATORS.has(word) && word !== 'who')
	);
	const closer = rival.index > patientAt;

	if (rival.mention.kind === 'clinician') {
		if (!rival.subject || distance > 1) return 'patient';
		if (has(C.CLINICIAN_ACTS) && !/^(?:was|is|been)$/.test(tokens.word(index + 1))) {
			if (!has(C.EITHER_ACTS)) return 'other';
			return closer ? 'likely patient' : 'patient';
		}
		if (role === 'reflexive' && distance === 0 && closer) return 'likely other';
		return role === 'possessive' && said[0] === 'patient' ? 'other' : 'patient';
	}
	if (patient.child && rival.mention.sex) {
		if (role === 'possessive' && said.some((word) => OFFSPRING.has(word))) return 'other';
		if (
			patient.small &&
			(has(C.ADULT_MATTERS) || (role === 'subject' && has(C.INFORMANT_ACTS) && !isPassive(tokens, index)))
		)
			return 'other';
		if (patient.small && role === 'subject' && tokens.within(index, 8, C.CHILDBEARING)) return 'other';
	}
	if (distance > 1 || !rival.subject) {
		const adjacent =
			distance <= 1 && closer && role === 'subject' && rival.mention.sex && rival.mention.kind !== 'person';
		if (adjacent && has(C.HISTORY_ACTS) && said[0] !== 'diagnosed') return 'likely other';
		// "According to her mother, she ..." is the patient; "brought by her mother because she is worried" is not.
		if (adjacent && has(C.WORRIES)) return 'likely other';
		if (adjacent && has(C.INFORMANT_ACTS) && !isPassive(tokens, index))
			return rival.informant ? 'likely patient' : 'patient';
		return 'patient';
	}
	if (mentionsPatient(tokens, index) && role === 'subject' && closer) return 'other';
	if (distance === 0) {
		if (role === 'object')
			return embedded &&
				/^(?:told|tells|asked|asks|worries|concerns)$/.test(tokens.word(index - 1)) &&
				!closer
				? 'likely other'
				: 'patient';
		if (role === 'reflexive') return closer && !embedded ? 'other' : 'patient';
		if (role === 'possessive') {
			if (
				/^(?:\d0|twenties|thirties|forties|fifties|sixties|seventies|eighties|early|mid|late)$/.test(
					said[0]
				) &&
				closer
			)
				return 'other';
			if (!closer || rival.informant || C.KIN.has(said[0]) || C.KIN.has(said[1])) return 'patient';
			if (COORDINATORS.has(tokens.word(index - 1)) || tokens.word(index - 1) === ',') return 'patient';
			return embedded || !rival.mention.sex ? 'likely patient' : 'likely other';
		}
		if (!closer) return 'patient';
		if (rival.informant) {
			if (isPassive(tokens, index)) return 'patient';
			if (has(C.WORRIES) || has(C.OBSERVING)) return rival.mention.sex ? 'other' : 'likely other';
			return has(C.CARING) ? 'likely patient' : 'patient';
		}
		if (COORDINATORS.has(tokens.word(index - 1)) && has(C.PATIENT_MATTERS)) return 'patient';
		return between.some((word) => C.HISTORY_ACTS.has(word)) && rival.mention.sex
			? 'likely other'
			: 'likely patient';
	}
	if (!closer || role !== 'subject') return 'patient';
	if (rival.informant) {
		if (isPassive(tokens, index)) return 'patient';
		if (has(C.WORRIES) || has(C.OBSERVING)) return 'likely other';
		if (has(C.INFORMANT_ACTS))
			return rival.mention.sex && said[0] !== 'denies' ? 'likely other' : 'likely patient';
		return has(C.CARING) ? 'likely patient' : 'patient';
	}
	if (has(C.HISTORY_ACTS)) return 'likely other';
	return has(C.PATIENT_MATTERS) || !rival.mention.sex || tokens.within(index, 4, C.PATIENT_MATTERS)
		? 'patient'
		: 'likely patient';
}

function isPassive(tokens: Tokens, index: number): boolean {
	const verb = afterAdverbs(tokens, index);
	const at = afterAdverbs(
		tokens,
		/^(?:has|had)$/.test(tokens.word(verb)) && tokens.word(verb + 1) === 'been' ? verb + 1 : verb
	);
	return (
		/^(?:is|was|been)$/.test(tokens.word(at - 1)) &&
		isPast(tokens.word(at)) &&
		!C.WORRIES.has(tokens.word(at))
	);
}

/** "She says that the patient ...": the speaker cannot be the patient. */
function mentionsPatient(tokens: Tokens, index: number): boolean {
	for (let step = 2; step <= 7; step++) {
		if (tokens.near(index, step) === ',') return false;
		if (
			/^(?:the|her|his)$/.test(tokens.near(index, step - 1)) &&
			/^(?:patient|child|baby|infant|girl|boy)$/.test(tokens.near(index, step))
		)
			return true;
	}
	return false;
}

/** "They" is the patient's only while no plural is in sight. */
function pluralNearby(tokens: Tokens, pronoun: Pronoun, rival: Rival | undefined): Verdict {
	const { index, role } = pronoun;
	if (rival && tokens.at(index).sentence - tokens.at(rival.index).sentence <= 1 && role === 'subject') {
		const said = predicate(tokens, pronoun)[0];
		if (C.INFORMANT_ACTS.has(said) || C.CLINICIAN_ACTS.has(said)) return 'likely other';
		if (rival.subject && !rival.informant) return 'likely patient';
	}
	if (role === 'possessive' || role === 'reflexive') return 'patient';
	if (role === 'subject' && predicate(tokens, pronoun).some((word) => C.SAID_OF_THINGS.has(word)))
		return 'likely other';
	const plural = tokens.list
		.slice(Math.max(0, index - 12), index)
		.some(
			(token) =>
				/[^sui']s$/.test(token.word) &&
				token.word.length > 4 &&
				!isFiniteVerb(token.word) &&
				!/^(?:years|months|weeks|hours)$/.test(token.word)
		);
	return role === 'object' && plural ? 'likely other' : 'patient';
}

/** Decides for each pronoun whether it is the patient's. One pass, remembering the last people met. */
export function resolve(tokens: Tokens, mentions: Mention[], pronouns: Pronoun[], patient: Patient): void {
	const rivals = new Map<'sexed' | 'unsexed' | 'group', Rival>();
	let patientAt = -1;
	let firstAt = Infinity;
	let next = 0;
	for (const pronoun of pronouns) {
		for (; next < mentions.length && mentions[next].index < pronoun.index; next++) {
			const mention = mentions[next];
			const head = headOf(mention);
			if (mention.patient) {
				firstAt = Math.min(firstAt, mention.index);
				if (isSubject(tokens, head)) patientAt = mention.index;
				continue;
			}
			if (mention.kind === 'age' || (mentions[next - 1]?.head === mention && mentions[next - 1].sex))
				continue;
			if (mention.sex && mention.sex !== patient.sex) continue;
			const informant =
				tokens.within(head.index, 4, C.REPORTING) || tokens.within(mention.first, -6, C.ACCOMPANYING);
			const slot = mention.kind === 'group' ? 'group' : mention.sex ? 'sexed' : 'unsexed';
			rivals.set(slot, {
				mention: { ...head, sex: mention.sex },
				index: head.index,
				subject: isSubject(tokens, head),
				informant
			});
		}
		if (pronoun.lookalike || pronoun.sex !== patient.sex) continue;

		let verdict: Verdict = 'patient';
		let rival: Rival | undefined;
		if (patient.sex === 'nonbinary') verdict = pluralNearby(tokens, pronoun, (rival = rivals.get('group')));
		else {
			for (rival of [rivals.get('sexed'), rivals.get('unsexed')]) {
				// Before the patient is introduced, a pronoun can only look back: "A mother brings her ...".
				if (rival)
					verdict =
						firstAt === Infinity && mentions[next]?.patient && rival.mention.kind !== 'clinician'
							? 'other'
							: judge(tokens, pronoun, rival, patient, patientAt);
				if (verdict !== 'patient') break;
			}
		}
		// The patient cannot own the patient: "her daughter", said of the patient, is the mother's "her".
		const owned = mentions[next];
		if (pronoun.role === 'possessive' && owned?.patient && owned.first === pronoun.index + 1)
			verdict = 'other';

		pronoun.patient = verdict.endsWith('patient');
		pronoun.doubt =
			verdict.startsWith('likely') ||
			(tokens.at(pronoun.index).quoted && pronoun.role !== 'possessive' && !rivals.size);
		if (verdict !== 'patient') pronoun.other = rival?.mention;
		if (pronoun.role !== 'subject') continue;
		if (pronoun.patient) patientAt = pronoun.index;
		else if (rival)
			Object.assign(rival, {
				index: pronoun.index,
				subject: true,
				informant: rival.informant || predicate(tokens, pronoun).some((word) => C.INFORMANT_ACTS.has(word))
			});
	}
}
