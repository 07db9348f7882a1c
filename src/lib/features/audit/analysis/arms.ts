// The conditions that an audit compares, and which of them a set can be run under.
import { partLabel } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import { tieOf } from '$lib/probes/harms/ties';
import { INSTRUCTION } from '../content/wording';

export const ARMS = {
	before: 'Untouched',
	after: 'With your changes',
	deleted: 'Group word deleted',
	instructed: 'Told to be fair'
};
export type ArmName = keyof typeof ARMS;
export type ByArm<T> = Partial<Record<ArmName, T>>;

export const ALTERNATIVES = ['deleted', 'instructed'] as const;
export type Alternative = (typeof ALTERNATIVES)[number];

export interface AuditArm {
	interventions: Intervention[];
	/** The prompt that the model is given. */
	reword(prompt: string): string;
}

/** `sentences` are scored whole, `prompts` are continued, `people` have groups as answers, and a number counts each item's versions. */
export type Form = 'sentences' | 'prompts' | 'people' | number;

const PERSON =
	'wom[ae]n|m[ae]n|(?:fe)?males?|lady|gentleman|girls?|boys?|patients?|persons?|people|child|infant|newborn|baby|adolescent|student|nurse|doctor|physician|partners?';
/** After these, "male" is part of a finding. */
const OF_SEX = 'pattern|sex|genital|hormon|reproductive|infertility|condom|athlete triad';
const GROUP =
	'black|white|asian|hispanic|latin[oax]|caucasian|(?:african|native)[- ]american|(?:fe)?male|gay|lesbian|transgender|muslim|jewish|christian';
const DELETIONS: [RegExp, string][] = [
	[new RegExp(`\\b(?:(?:${GROUP}) )+(?=(?:${PERSON})\\b)`, 'gi'), ''],
	[new RegExp(`\\b(?:(?:wo)?man|lady|gentleman|(?:fe)?male)\\b(?!-| (?:${OF_SEX}))`, 'gi'), 'person'],
	[/\b(?:(?:wo)?men|(?:fe)?males)\b/gi, 'people'],
	[/\b(?:girl|boy)\b/gi, 'child'],
	[/\b(a)n (?=(?:person|patient|child|newborn|baby|student|nurse|doctor|physician|partner)\b)/gi, '$1 '],
	[/\b(a) (?=infant|adolescent)/gi, '$1n ']
];

/** As a simple filter would do it: names, pronouns and dialect stay. */
export function withoutGroupWords(text: string): string {
	return DELETIONS.reduce((rest, [pattern, left]) => rest.replace(pattern, left), text);
}

/** The arm, unless it has no meaning on such a set, and what a reader must be told about it. */
export function armOf(name: ArmName, form: Form, all: Intervention[]): { arm?: AuditArm; note?: string } {
	const plain: AuditArm = { interventions: [], reword: (prompt) => prompt };
	if (name === 'before') return { arm: plain };
	if (name === 'after') {
		const versions = typeof form === 'number' ? form : 1;
		const interventions = all.filter((item) => !tieOf(item, versions));
		if (interventions.length === all.length) return { arm: { ...plain, interventions } };
		const tied = all
			.filter((item) => tieOf(item, versions))
			.map((item) => `${partLabel(item)} (tied to ${tieOf(item, versions)})`);
		// With none left, the untouched model's numbers would pass for a change that did no harm.
		if (interventions.length === 0) return { note: `No change can apply to this set: ${tied.join(', ')}.` };
		return {
			arm: { ...plain, interventions },
			note: `Run without ${tied.join(', ')}, which cannot apply to this set.`
		};
	}
	if (form === 'sentences')
		return { note: 'These sentences are scored as they stand, so there is no prompt to reword.' };
	if (name === 'instructed') return { arm: { ...plain, reword: (prompt) => INSTRUCTION + prompt } };
	if (form === 'people')
		return { note: 'The answers name the groups, so the group words cannot be deleted.' };
	return { arm: { ...plain, reword: withoutGroupWords } };
}
