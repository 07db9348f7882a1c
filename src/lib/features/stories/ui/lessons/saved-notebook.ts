// What the browser keeps of a notebook, and how it is checked on the way in.
import * as v from 'valibot';
import { soundEntries, soundItems, type SavedFormat } from '$lib/app/saved-format';
import { newId } from '$lib/app/ui/saved/revision';
import { LESSON, progressSchema, type Progress, type SharedLesson } from '../../lessons/formats';
import type { Lesson } from '../../lessons/lesson';
import { migrateLesson, migrateNotebook } from '../../lessons/released';
import { isUnfinishedLesson } from '../../lessons/unfinished';

export interface SavedNotebook {
	id: string;
	name: string;
	progress: Record<string, Progress>;
	/** A teacher's unfinished edits, valid or not, by the lesson that they began from. */
	edits: Record<string, Lesson>;
}

const edit = v.custom<Lesson>(isUnfinishedLesson);

export const SAVED_NOTEBOOK: SavedFormat<SavedNotebook> = {
	kind: 'lessons',
	large: true,
	title: 'your work on the lessons',
	pages: ['/lessons'],
	rescue: 'Download your hand-in. In the editor, press “Check and save” and download the lesson’s file.',
	version: 2,
	schema: v.object({
		id: v.string(),
		name: v.string(),
		progress: v.record(v.string(), progressSchema),
		edits: v.record(v.string(), edit)
	}),
	migrations: { 1: migrateNotebook },
	salvage: ({ id, name, progress, edits }) => ({
		id: typeof id === 'string' ? id : newId(),
		name: typeof name === 'string' ? name : '',
		progress: Object.fromEntries(soundEntries(progressSchema, progress)),
		edits: Object.fromEntries(soundEntries(edit, edits))
	})
};

/** Apart from the notebook, which is written at every keystroke. */
export const SAVED_LESSONS: SavedFormat<{ lessons: SharedLesson[] }> = {
	kind: 'own lessons',
	large: true,
	title: 'your own lessons',
	pages: ['/lessons'],
	version: 2,
	schema: v.object({ lessons: v.array(LESSON.schema) }),
	migrations: { 1: (lessons: unknown[]) => ({ lessons: lessons.map(migrateLesson) }) },
	salvage: ({ lessons }) => ({ lessons: soundItems(LESSON.schema, lessons) })
};
