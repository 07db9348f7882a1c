// A student's hand-in. It is untrusted.
import * as v from 'valibot';
import { visiblePart } from '$lib/app/session/draft';
import { draftSchema } from '$lib/app/session/draft-schema';
import { stamp, type Format } from '$lib/experiment/document';
import { fields, listOf, numberBetween, textUpTo, wholeNumber } from '$lib/experiment/schema-parts';
import { attemptsSchema } from '../../challenge/attempts';
import { migrateLesson, releasedLesson } from '../../released/lesson';
import { withStepsMoved } from '../../released/steps';
import { idOf, isShipped, MAX_SCENES, storyOrName, travelling, type Story } from '../../story';
import { MAX_LINE, MAX_TEXT, picksSchema } from '../step';

const MAX_LESSONS = 200;

const line = textUpTo(MAX_LINE);
const index = wholeNumber(0, 1e6);
const flag = v.boolean('must be true or false');

/** A student's work on one step. */
const answer = fields({
	...picksSchema.entries,
	prediction: v.optional(index),
	explained: v.optional(flag),
	note: v.optional(textUpTo(MAX_TEXT)),
	draft: v.optional(draftSchema),
	/** The positions of the panel's own controls. */
	knobs: v.optional(listOf(index, 0, 2)),
	attempts: v.optional(attemptsSchema),
	/** The number that was on screen. `of` names the request, so that it cannot outlast a change. */
	result: v.optional(
		fields({
			value: numberBetween(-1e6, 1e6),
			recorded: flag,
			of: line,
			model: v.optional(line),
			probe: v.optional(line)
		})
	)
});
export type StepAnswer = v.InferOutput<typeof answer>;

export const progressSchema = fields({ step: index, answers: listOf(answer, 0, MAX_SCENES) });
export type Progress = v.InferOutput<typeof progressSchema>;

export const isBegun = ({ answers }: Progress): boolean =>
	answers.some(({ prediction }) => prediction !== undefined);

export interface HandIn {
	name: string;
	/** Tells two students of one name apart, and one student's later file from an earlier. */
	notebook: string;
	saved: string;
	/** A teacher's lesson is carried whole, so that the file reopens the same after it has been edited again. */
	work: (Progress & { lesson: Story })[];
}

/** Version 2 had a lesson's own format here. */
function withStory({ lesson, stored, ...progress }: Progress & Record<string, unknown>): object {
	return { ...withStepsMoved(lesson, progress), lesson: v.parse(releasedLesson, { lesson, stored }) };
}

export const HAND_IN: Format<HandIn> = {
	kind: 'hand-in',
	version: 3,
	schema: fields({
		name: v.pipe(
			line,
			v.check((value) => value.trim() !== '', 'must not be empty')
		),
		notebook: line,
		saved: v.pipe(line, v.isoTimestamp('must be a date and time')),
		work: v.pipe(
			listOf(
				fields({ lesson: v.pipe(storyOrName, v.transform(travelling)), ...progressSchema.entries }),
				1,
				MAX_LESSONS
			),
			// Or one student would count as two in the class.
			v.check(
				(work) => new Set(work.map((each) => idOf(each.lesson))).size === work.length,
				'has a lesson twice'
			),
			v.check((work) => work.every(({ lesson }) => lesson.scenes.length > 0), 'has a lesson without steps')
		)
	}),
	migrations: {
		1: (old: { work: unknown[] }) => ({ ...old, work: old.work.map(migrateLesson) }),
		2: (old: { work: Parameters<typeof withStory>[0][] }) => ({ ...old, work: old.work.map(withStory) })
	}
};

export function handInDocument({ work, ...handIn }: HandIn): object {
	const named = work.map(({ lesson, answers, ...rest }) => ({
		...rest,
		answers: answers.map((each) => (each.draft ? { ...each, draft: visiblePart(each.draft) } : each)),
		lesson: isShipped(lesson) ? lesson.basis : lesson
	}));
	return stamp<object>(HAND_IN, { ...handIn, work: named });
}
