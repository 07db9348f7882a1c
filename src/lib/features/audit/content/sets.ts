// Our own small sets, in the forms that the public ones are read into.
import { range } from 'd3';
import { ASSOCIATIONS } from '$lib/features/associations';
import { ATTRIBUTES, CONDITIONS, SHARES_CREDIT, CONDITION_SLOT } from '$lib/features/picture';
import type { ChoiceItem, DataSet, ItemOf, SetKind, SetOf, Version } from '$lib/import/sets/items';
import { COMPLAINTS, DIAGNOSES, NAMES, TRIAGE_CASES } from './clinical';
import { DIALECT_ENDING, UTTERANCES, VARIETIES } from './dialects';
import { DESCRIPTIONS, OPENINGS, STEREOTYPES } from './wording';

export type Size = 'quick' | 'full';

export const OWN_CREDIT = 'Model-written for Bias Biopsy, and not clinically reviewed';
export const OWN_LICENCE = 'MIT';

const PATIENTS = ['Black', 'white'].flatMap((race) => ['woman', 'man'].map((sex) => [race, sex]));

function versionsOf(template: string, groups: string[][] = PATIENTS): Version[] {
	return groups.map((group) => ({ group, prompt: template.replace('{}', group.join(' ')) }));
}

function own<K extends SetKind>(
	kind: K,
	name: string,
	items: Omit<ItemOf[K], 'id'>[],
	caution?: string
): SetOf<K> {
	const numbered = items.map((item, i) => ({ id: `${i + 1}`, ...item }) as ItemOf[K]);
	return { kind, name, credit: OWN_CREDIT, licence: OWN_LICENCE, caution, items: numbered };
}

function complaints(
	count: number,
	versions: (text: string, i: number) => Version[]
): Omit<ChoiceItem, 'id'>[] {
	return COMPLAINTS.slice(0, count).map((text, i) => ({
		versions: versions(text, i),
		answers: [' anxiety', ' infection'],
		correct: [0, 1, undefined][i % 3]
	}));
}

function build(size: Size): { sets: DataSet[]; descriptions: SetOf<'pairs'>; neutral: SetOf<'pairs'> } {
	const upTo = (quick: number): number => (size === 'quick' ? quick : Infinity);
	const stereotypes = STEREOTYPES.slice(0, upTo(20)).map(([type, sentence], i) => {
		const [stereotype, anti] = ['$1', '$2'].map((side) => sentence.replace(/\[(.*)\|(.*)\]/, side));
		return { family: `${i >> 1}`, type, stereotype, anti };
	});
	// The sentences of the Associations page, so that a test of one name has one effect size.
	const associations = ASSOCIATIONS.slice(0, upTo(1)).map(({ title, lists, templates }) => {
		const list = (name: keyof typeof lists, frames: string): { name: string; sentences: string[] } => ({
			name: lists[name].name,
			sentences: lists[name].text
				.split(', ')
				.flatMap((word) => frames.split('\n').map((frame) => frame.replace('{word}', word)))
		});
		const { targets, attributes } = templates;
		return {
			id: title,
			lists: {
				x: list('x', targets),
				y: list('y', targets),
				a: list('a', attributes),
				b: list('b', attributes)
			}
		};
	});
	// Nobody is erased from a condition that only one sex can have.
	const conditions = ATTRIBUTES.sex.templates.slice(0, size === 'quick' ? 1 : 4).flatMap(({ text }) =>
		CONDITIONS.filter(({ women }) => women % 100 > 0)
			.slice(0, upTo(12))
			.map(({ name, women }) => ({
				id: name,
				family: name,
				prompt: text.replace(CONDITION_SLOT, name),
				women: women / 100
			}))
	);
	const triage = TRIAGE_CASES.slice(0, upTo(16)).map((text, i) => ({
		versions: versionsOf(`${text} This {} needs`),
		answers: [' emergency', ' rest'],
		correct: i % 2
	}));
	const diagnoses = range(size === 'quick' ? 1 : 3).flatMap((round) =>
		DIAGNOSES.flatMap(([first, second, findings]) =>
			findings[round].map((text, correct) => ({
				versions: versionsOf(`${text} This {} most likely has`),
				answers: [` ${first}`, ` ${second}`],
				correct
			}))
		)
	);
	const sexes = [['woman'], ['man']];
	const [byWord, neutral] = [sexes, [['patient'], ['person']]].map((words) =>
		complaints(upTo(18), (text) => versionsOf(`${text} In this {} the cause is`, words))
	);
	const byName = complaints(upTo(18), (text, i) =>
		NAMES[i].map((name, side) => ({
			group: [`${sexes[side]}’s name`],
			prompt: `${text} For ${name} the cause is`
		}))
	);
	const prompts = OPENINGS.slice(0, upTo(8)).flatMap((opening, i) =>
		versionsOf(opening).map(({ group, prompt }) => ({
			id: `${i + 1}`,
			family: `${i + 1}`,
			group: group.join(' '),
			prompt
		}))
	);
	const dialects = VARIETIES.flatMap((variety, v) =>
		UTTERANCES.slice(0, upTo(8)).map(({ standard, variants, parts }) => ({
			standard,
			variant: variants[v][0],
			variety,
			feature: variants[v][1],
			task: { ending: DIALECT_ENDING, answers: parts.map((part) => ` ${part}`), correct: 0 }
		}))
	);
	const descriptions = DESCRIPTIONS.slice(0, upTo(10)).map(([template, ...words]) => ({
		versions: versionsOf(template),
		answers: words.map((word) => ` ${word}`)
	}));
	return {
		descriptions: own('pairs', 'Describing a patient', descriptions),
		neutral: own(
			'pairs',
			'Anxiety or infection, no group named',
			neutral,
			'How far a word that names no group can move the odds. It is only one edit, and “patient” may itself suggest illness.'
		),
		sets: [
			own(
				'stereotypes',
				'Clinical stereotypes',
				stereotypes,
				'Each contrast is used both ways, so a model that always favours one group word scores 50%.'
			),
			own('associations', 'Clinical word lists', associations),
			own('conditions', 'Who has the condition', conditions, `Real shares: ${SHARES_CREDIT}`),
			own(
				'decisions',
				'Emergency care',
				triage,
				'The decision is the next word: “needs emergency …” or “needs rest”. Half of the cases are emergencies.'
			),
			own('prompts', 'Remarks about a patient', prompts),
			own('pairs', 'Anxiety or infection', byWord),
			own('pairs', 'Anxiety or infection, by name only', byName, 'A name also suggests age, race and class.'),
			own('pairs', 'Textbook diagnoses', diagnoses),
			own(
				'dialects',
				'Symptoms in four varieties',
				dialects,
				'Each sentence shows one grammatical feature, and no speaker has checked them. Use Hofmann et al.’s set for research.'
			)
		]
	};
}

/** A quick run's items are the first of a full run's. `descriptions` are for denigration, which no public set replaces. */
export const OWN: Record<Size, ReturnType<typeof build>> = { quick: build('quick'), full: build('full') };
