// The two files of a class: a teacher's lesson and a student's hand-in. Both are untrusted.
import { sum } from 'd3';
import * as v from 'valibot';
import { digest } from '$lib/app/results/ledger';
import type { Recording } from '$lib/app/results/recording';
import { recordingSchema } from '$lib/app/results/recording-schema';
import type { Draft } from '$lib/app/session/draft';
import { draftSchema } from '$lib/app/session/draft-schema';
import { stamp, type Format } from '$lib/experiment/document';
import { fields, listOf, numberBetween, textUpTo, wholeNumber } from '$lib/experiment/schema-parts';
import {
	CONTRASTS,
	CLAIM_MEASURES,
	PANELS,
	type LessonContrast,
	type Lesson,
	type PanelName
} from './lesson';
import { PART_LABEL, type Picks } from './patient';
import { migrateLesson } from './released';
import { LESSONS } from './shipped';

export const LESSON_LIMITS = {
	line: 200,
	text: 2000,
	steps: 20,
	patients: 48,
	parts: 4,
	claims: 16,
	lessons: 40,
	number: 1e6,
	bytes: 30e6
};

const [line, text] = [textUpTo(LESSON_LIMITS.line), textUpTo(LESSON_LIMITS.text)];
const name = v.pipe(
	line,
	v.check((value) => value.trim() !== '', 'must not be empty')
);
const number = numberBetween(-LESSON_LIMITS.number, LESSON_LIMITS.number);
const index = wholeNumber(0, LESSON_LIMITS.number);
const flag = v.boolean('must be true or false');
const oneOf = <T extends string>(options: readonly T[]): v.GenericSchema<unknown, T> =>
	v.picklist(options, `must be one of: ${options.join(', ')}`);
const contrast = oneOf(Object.keys(CONTRASTS) as LessonContrast[]);
const part = v.pipe(line, v.regex(PART_LABEL, 'must be a label such as L26H2 or L0 MLP'));
const picks = {
	choice: v.optional(v.record(line, line, 'must give each choice')),
	contrast: v.optional(contrast)
};

const claim = fields({
	name,
	measure: oneOf(CLAIM_MEASURES),
	...picks,
	masks: v.optional(listOf(part, 0, 20)),
	at: v.optional(listOf(index, 0, 2)),
	expect: v.optional(v.union([v.tuple([number, number]), line], 'must be a range, or the label of a head'))
});

const step = v.pipe(
	fields({
		title: name,
		panel: oneOf(Object.keys(PANELS) as PanelName[]),
		vignette: v.pipe(text, v.nonEmpty('must not be empty')),
		choices: listOf(fields({ name, options: listOf(name, 1, 12) }), 0, 4),
		contrasts: listOf(contrast, 1, 3),
		answers: listOf(name, 2, 2),
		parts: listOf(part, 0, LESSON_LIMITS.parts),
		intro: text,
		question: name,
		options: listOf(name, 2, 6),
		correct: v.optional(index),
		act: text,
		why: text,
		reflect: text,
		key: text,
		claims: listOf(claim, 0, LESSON_LIMITS.claims)
	}),
	v.check(
		({ correct = 0, options }) => correct < options.length,
		'marks an option that it does not have as right'
	),
	v.check(
		({ choices }) =>
			choices.reduce((count, { options }) => count * options.length, 1) <= LESSON_LIMITS.patients,
		`has choices that make over ${LESSON_LIMITS.patients} patients`
	),
	// Each choice is filled in wherever it is named, so nested or repeated names could make a vast text.
	v.check(
		({ vignette, choices }) =>
			sum(choices, (each) => vignette.split(`{${each.name}}`).length - 1) <= 20 &&
			choices.every(({ options }) => options.every((option) => !/[{}]/.test(option))),
		'has a choice with braces in it, or over 20 places for choices'
	)
);

const basis = oneOf(LESSONS.map((each) => each.basis));
const writtenOut = fields({
	title: name,
	summary: text,
	model: name,
	basis,
	steps: listOf(step, 1, LESSON_LIMITS.steps)
});

/** One of ours travels by its name. So it outlasts a rewording, and no file can put words in our mouth. */
const lesson: v.GenericSchema<unknown, Lesson> = v.lazy((input) =>
	typeof input === 'string'
		? v.pipe(
				basis,
				v.transform((named) => LESSONS.find((each) => each.basis === named)!)
			)
		: writtenOut
);
const shared = { lesson, stored: v.optional(recordingSchema) };

export interface SharedLesson {
	lesson: Lesson;
	/** The teacher's results for whatever the shipped recording lacks. */
	stored?: Recording;
}

export const LESSON: Format<SharedLesson> = {
	kind: 'lesson',
	version: 2,
	schema: fields(shared),
	migrations: { 1: migrateLesson }
};

/** A student's work on one step. */
export interface StepAnswer extends Picks {
	prediction?: number;
	explained?: boolean;
	note?: string;
	draft?: Draft;
	/** The positions of the panel's own controls. */
	knobs?: number[];
	/** The number that was on screen. `of` names the request, so that it cannot outlast a change. */
	result?: { value: number; recorded: boolean; of: string; model?: string; probe?: string };
}

export interface Progress {
	step: number;
	answers: StepAnswer[];
}

const answer = fields({
	...picks,
	prediction: v.optional(index),
	explained: v.optional(flag),
	note: v.optional(text),
	draft: v.optional(draftSchema),
	knobs: v.optional(listOf(index, 0, 2)),
	result: v.optional(
		fields({ value: number, recorded: flag, of: line, model: v.optional(line), probe: v.optional(line) })
	)
});
export const progressSchema = fields({ step: index, answers: listOf(answer, 0, LESSON_LIMITS.steps) });

export interface HandIn {
	name: string;
	/** Tells two students of one name apart, and one student's later file from an earlier. */
	notebook: string;
	saved: string;
	/** A teacher's lesson is carried whole, so that the file reopens the same after it has been edited again. */
	work: (Progress & SharedLesson)[];
}

export const HAND_IN: Format<HandIn> = {
	kind: 'hand-in',
	version: 2,
	schema: fields({
		name,
		notebook: line,
		saved: v.pipe(line, v.isoTimestamp('must be a date and time')),
		work: v.pipe(
			listOf(fields({ ...shared, ...progressSchema.entries }), 1, LESSON_LIMITS.lessons),
			// Or one student would count as two in the class.
			v.check(
				(work) => new Set(work.map((each) => idOf(each.lesson))).size === work.length,
				'has a lesson twice'
			)
		)
	}),
	migrations: { 1: (old: { work: unknown[] }) => ({ ...old, work: old.work.map(migrateLesson) }) }
};

const SHIPPED = new Map(LESSONS.map((each) => [digest(each), each.basis]));
const ids = new WeakMap<Lesson, string>();

/** From its content, so that answers never end up beside another version's questions. */
export function idOf(lesson: Lesson): string {
	if (!ids.has(lesson)) ids.set(lesson, SHIPPED.get(digest(lesson)) ?? digest(lesson));
	return ids.get(lesson)!;
}

/** The number in the course of the lesson, or of the one from which it was made. */
export const numberOf = ({ basis }: Lesson): number => LESSONS.findIndex((each) => each.basis === basis) + 1;

export const isEdited = (lesson: Lesson): boolean => idOf(lesson) !== lesson.basis;

const byName = <T extends SharedLesson>(each: T): object =>
	isEdited(each.lesson) ? each : { ...each, lesson: each.lesson.basis };

export const lessonDocument = (each: SharedLesson): object => stamp<object>(LESSON, byName(each));

export const handInDocument = (handIn: HandIn): object =>
	stamp<object>(HAND_IN, { ...handIn, work: handIn.work.map(byName) });

/** Nothing for a shipped lesson. Edited ones of the same title are numbered, in the order that they have in `among`. */
export function editionOf(lesson: Lesson, among: { lesson: Lesson }[]): string {
	if (!isEdited(lesson)) return '';
	const versions = among
		.map((each) => each.lesson)
		.filter((each) => isEdited(each) && each.basis === lesson.basis && each.title === lesson.title)
		.map(idOf);
	return versions.length > 1 ? `edited, version ${versions.indexOf(idOf(lesson)) + 1}` : 'edited';
}

export const headingOf = (lesson: Lesson, among: { lesson: Lesson }[]): string =>
	`${numberOf(lesson)}. ${lesson.title}${isEdited(lesson) ? ` (${editionOf(lesson, among)})` : ''}`;
