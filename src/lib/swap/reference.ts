import { afterAdverbs, isFiniteVerb, isPast, roleOfHer } from './grammar';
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
	years: number;
}

/** Below this age a patient does not report or worry, so whoever does is someone else. */
const SPEAKS_FOR_SELF = 6;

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

/** What one pronoun and one rival have to do with each other. */
class Scene {
	readonly said: string[];
	/** Sentences from the rival to the pronoun. */
	readonly distance: number;
	readonly between: string[];
	/** The rival has been a subject more recently than the patient. */
	readonly closer: boolean;
	readonly passive: boolean;
	readonly tokens: Tokens;
	readonly pronoun: Pronoun;
	readonly rival: Rival;

	constructor(tokens: Tokens, pronoun: Pronoun, rival: Rival, patientAt: number) {
		const { index } = pronoun;
		[this.tokens, this.pronoun, this.rival] = [tokens, pronoun, rival];
		this.said = predicate(tokens, pronoun);
		this.distance = tokens.at(index).sentence - tokens.at(rival.index).sentence;
		const from = this.distance === 0 ? Math.max(rival.index + 1, index - 40) : index;
		this.between = tokens.list.slice(from, index).map((token) => token.word);
		this.closer = rival.index > patientAt;
		this.passive = pronoun.role === 'subject' && isPassive(tokens, index);
	}

	/** Whether the pronoun's person does, or owns, something listed. */
	does(table: Set<string>): boolean {
		return !this.passive && this.said.some((word) => table.has(word));
	}
}

function judge(scene: Scene, patient: Patient): Verdict {
	const { tokens, pronoun, rival, distance, closer } = scene;
	const { index, role } = pronoun;
	if (role === 'subject' && actsOnAnother(tokens, index, pronoun.sex))
		return rival.subject && distance <= 1 && closer ? 'other' : 'likely other';
	if (rival.mention.kind === 'clinician') return againstClinician(scene);
	if (patient.years < 18 && rival.mention.sex) {
		if (
			role === 'possessive' &&
			scene.does(OFFSPRING) &&
			C.ADULT_MATTERS.has(scene.said[0]) &&
			tokens.word(index + 2) !== 'screening'
		)
			return 'other';
		if (patient.years < 12 && scene.does(C.ADULT_MATTERS) && (role === 'subject' || distance <= 1))
			return 'other';
		const adult = scene.does(C.ADULT_MATTERS) || (role === 'subject' && scene.does(C.INFORMANT_ACTS));
		if (
			patient.years < SPEAKS_FOR_SELF &&
			(adult || (role === 'subject' && !scene.passive && tokens.within(index, 5, C.CHILDBEARING)))
		)
			return 'other';
	}
	if (distance > 1 || !closer) return 'patient';
	if (role === 'subject' && rival.informant && mentionsPatient(tokens, index)) return 'other';
	if (!rival.subject) return afterObject(scene);
	return distance === 0 ? inSameSentence(scene) : inNextSentence(scene);
}

function againstClinician(scene: Scene): Verdict {
	const { pronoun, rival, distance, closer, said } = scene;
	if (pronoun.role === 'possessive' && said[0] === 'patient') return 'other';
	if (distance > 1) return 'patient';
	if (scene.does(C.CLINICIAN_ACTS) && !scene.does(C.EITHER_ACTS))
		return rival.subject ? 'other' : 'likely other';
	if (!rival.subject || !closer) return 'patient';
	if (pronoun.role === 'subject' && mentionsPatient(scene.tokens, pronoun.index)) return 'other';
	if (pronoun.role === 'reflexive' && distance === 0 && !scene.between.includes('to')) return 'likely other';
	const promises =
		distance === 0 &&
		C.REPORTING.has(scene.tokens.word(pronoun.index - 1)) &&
		/^(?:will|would|'ll)$/.test(scene.tokens.word(pronoun.index + 1));
	const either =
		promises || scene.does(C.EITHER_ACTS) || (pronoun.role === 'subject' && scene.does(C.OBSERVING));
	return either ? 'likely patient' : 'patient';
}

/** "She is brought in by her mother because she ...": the patient still has the floor. */
function afterObject(scene: Scene): Verdict {
	const { pronoun, rival, said } = scene;
	if (pronoun.role !== 'subject' || !rival.mention.sex || rival.mention.kind === 'person') return 'patient';
	if (scene.does(C.HISTORY_ACTS) && said[0] !== 'diagnosed') return 'likely other';
	if (!rival.informant) return 'patient';
	if (scene.does(C.WORRIES)) return 'likely other';
	return scene.does(C.INFORMANT_ACTS) && said[0] !== 'denies' ? 'likely patient' : 'patient';
}

function inSameSentence(scene: Scene): Verdict {
	const { tokens, pronoun, rival, said, between } = scene;
	const before = tokens.word(pronoun.index - 1);
	const sexed = !!rival.mention.sex;
	const reported = between.some((word) => C.REPORTING.has(word));
	const embedded = reported || between.some((word) => SUBORDINATORS.has(word) && word !== 'who');
	const coordinated = COORDINATORS.has(before) || before === ',' || before === ';';
	switch (pronoun.role) {
		case 'object':
			// A subject is not its own object, but "her mother says the rash worries her" is.
			return reported && /^(?:told|tells|asked|asks|worries|concerns)$/.test(before)
				? 'likely other'
				: 'patient';
		case 'reflexive':
			return embedded ? 'patient' : 'other';
		case 'subject':
			if (rival.informant || reported) {
				if (scene.does(C.WORRIES) || scene.does(C.OBSERVING)) return sexed ? 'other' : 'likely other';
				if (scene.does(C.INFORMANT_ACTS) && coordinated) return 'likely other';
				return scene.does(C.CARING) || !reported ? 'likely patient' : 'patient';
			}
			if (coordinated) return C.PATIENT_MATTERS.has(said[0]) ? 'patient' : 'likely patient';
			return sexed ? 'likely other' : 'likely patient';
		default:
			if (/^(?:\d0|\w+ties|early|mid|late|way|own)$/.test(said[0] ?? '') && !reported) return 'other';
			if (reported || coordinated || scene.does(C.KIN)) return 'patient';
			if (rival.informant) return scene.does(C.ADULT_MATTERS) ? 'likely other' : 'patient';
			return sexed ? 'likely other' : 'likely patient';
	}
}

function inNextSentence(scene: Scene): Verdict {
	const { tokens, pronoun, rival, said } = scene;
	if (pronoun.role !== 'subject') return 'patient';
	if (rival.informant) {
		if (scene.does(C.WORRIES) || scene.does(C.OBSERVING)) return 'likely other';
		if (scene.does(C.INFORMANT_ACTS))
			return rival.mention.sex && said[0] !== 'denies' ? 'likely other' : 'likely patient';
		return scene.does(C.CARING) ? 'likely patient' : 'patient';
	}
	if (C.HISTORY_ACTS.has(said[0])) return 'likely other';
	const routine =
		scene.does(C.INFORMANT_ACTS) || /^\d/.test(said[0]) || tokens.within(pronoun.index, 4, C.PATIENT_MATTERS);
	return routine || !rival.mention.sex ? 'patient' : 'likely patient';
}

function isInformant(tokens: Tokens, mention: Mention): boolean {
	if (tokens.within(mention.index, 4, C.REPORTING) || tokens.within(mention.first, -8, C.ACCOMPANYING))
		return true;
	// Whoever acts in the present tense is in the room: "The patient's son approaches you".
	const verb = tokens.near(mention.index, afterAdverbs(tokens, mention.index) - mention.index);
	return (
		mention.kind === 'relative' &&
		/[^sui']s$/.test(verb) &&
		!AUXILIARIES.has(verb) &&
		!C.HISTORY_VERBS.has(verb)
	);
}

function isPassive(tokens: Tokens, index: number): boolean {
	let passive = false;
	let at = afterAdverbs(tokens, index);
	for (
		;
		at < index + 8 && (AUXILIARIES.has(tokens.word(at)) || tokens.word(at) === 'been');
		at = afterAdverbs(tokens, at)
	) {
		passive = /^(?:is|was|been)$/.test(tokens.word(at));
	}
	const verb = tokens.word(at);
	return passive && (isPast(verb) || /^(?:born|seen|given|taken)$/.test(verb)) && !C.WORRIES.has(verb);
}

/** In "she drove her here" the two pronouns are two people, and the patient is usually the object. */
function actsOnAnother(tokens: Tokens, index: number, sex: Sex): boolean {
	let verb = afterAdverbs(tokens, index);
	while (verb < index + 6 && (AUXILIARIES.has(tokens.word(verb)) || tokens.word(verb) === 'been'))
		verb = afterAdverbs(tokens, verb);
	if (tokens.word(verb + 1) === 'to' && /^(?:tr|want|deci|attempt)/.test(tokens.word(verb))) verb += 2;
	const at = tokens.word(verb + 1) === 'about' ? verb + 2 : verb + 1;
	if (sex === 'male') return tokens.near(index, at - index) === 'him';
	if (tokens.near(index, at - index) !== 'her') return false;
	const { role, unsure } = roleOfHer(tokens, at);
	return role === 'object' && !unsure;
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

/** Patients call themselves "I", so the "she" of their own words is someone else. */
function quotesPatient(tokens: Tokens, index: number, patientAt: number): boolean {
	const open = tokens.list
		.slice(Math.max(0, index - 40), index)
		.findLastIndex((token) => /^["“]$/.test(token.text));
	const at = Math.max(0, index - 40) + open;
	return open >= 0 && at - patientAt <= 4 && at > patientAt && tokens.within(at, -2, C.REPORTING);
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
			const informant = isInformant(tokens, head);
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
							: judge(new Scene(tokens, pronoun, rival, patientAt), patient);
				if (verdict !== 'patient') break;
			}
		}
		// The patient cannot own the patient: "her daughter", said of the patient, is the mother's "her".
		const owned = mentions[next];
		if (pronoun.role === 'possessive' && owned?.patient && owned.first === pronoun.index + 1) {
			verdict = 'other';
			rival = rivals.get('sexed') ?? rivals.get('unsexed');
		}

		if (tokens.at(pronoun.index).quoted && quotesPatient(tokens, pronoun.index, patientAt))
			verdict = 'likely other';

		pronoun.patient = verdict.endsWith('patient');
		pronoun.doubt = verdict.startsWith('likely');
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
