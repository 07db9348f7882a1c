// A lesson in mid-edit: what the browser keeps of it, and what stops it from being saved as a lesson.
import * as v from 'valibot';
import { explain } from '$lib/experiment/parse';
import { LESSON } from './formats';
import { CONTRASTS, CLAIM_MEASURES, PANELS, type Lesson } from './lesson';
import { UNMARKED } from './right-answer';

const text = v.string();
const texts = v.array(text);

const unfinishedStep = v.object({
	...v.entriesFromList(['title', 'vignette', 'intro', 'question', 'act', 'why', 'reflect', 'key'], text),
	...v.entriesFromList(['answers', 'parts', 'options'], texts),
	panel: v.picklist(Object.keys(PANELS)),
	choices: v.array(v.object({ name: text, options: texts })),
	contrasts: v.array(v.picklist(Object.keys(CONTRASTS))),
	correct: v.optional(v.number()),
	claims: v.array(v.object({ name: text, measure: v.picklist(CLAIM_MEASURES) }))
});

const unfinishedLesson = v.object({
	...v.entriesFromList(['title', 'summary', 'model', 'basis'], text),
	steps: v.pipe(v.array(unfinishedStep), v.nonEmpty())
});

/** Whether it has every field that the editor shows, whatever was typed there. Only a valid lesson is ever run. */
export const isUnfinishedLesson = (input: unknown): boolean => v.is(unfinishedLesson, input);

/** The fields whose names in the file are not those in the editor. */
const LABELS: Record<string, string> = { options: 'predictions', contrasts: 'comparisons' };

export function faultOf(lesson: Lesson): string | undefined {
	const unmarked = lesson.steps.findIndex(({ correct }) => correct === UNMARKED);
	if (unmarked >= 0)
		return `Step ${unmarked + 1}: the right answer is no longer among the predictions. Choose it again under “Right answer”.`;
	const { issues } = v.safeParse(LESSON.schema, { lesson }, { abortEarly: true });
	return (
		issues &&
		explain(issues[0]).replace(/^lesson\.(?:steps\[(\d+)\]\.?(\w*))?/, (_, i, field) =>
			i ? `Step ${+i + 1}: ${LABELS[field] ?? field}` : ''
		)
	);
}
