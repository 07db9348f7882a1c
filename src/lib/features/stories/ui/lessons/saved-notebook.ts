// What the browser keeps of a notebook, and how it is checked on the way in.
import * as v from 'valibot';
import { soundEntries, type SavedFormat } from '$lib/app/saved-format';
import { newId } from '$lib/app/ui/saved/revision';
import { progressSchema, type Progress } from '../../lessons/hand-in/format';
import { releasedNameOf } from '../../released/lesson';
import { withStepsMoved } from '../../released/steps';

export interface SavedNotebook {
	id: string;
	name: string;
	progress: Record<string, Progress>;
	/** Lessons in an earlier release's editor, until released-storage.ts has made stories of them. */
	edits?: Record<string, unknown>;
}

export const SAVED_NOTEBOOK: SavedFormat<SavedNotebook> = {
	kind: 'lessons',
	large: true,
	title: 'your work on the lessons',
	pages: ['/lessons'],
	rescue: 'Download your hand-in.',
	version: 3,
	schema: v.object({
		id: v.string(),
		name: v.string(),
		progress: v.record(v.string(), progressSchema),
		edits: v.optional(v.record(v.string(), v.unknown()))
	}),
	migrations: {
		// A teacher who took back all their edits left a copy of our wording, which must not pass for an edit of today's.
		1: ({ edits = {}, ...notebook }: SavedNotebook) => ({
			...notebook,
			edits: Object.fromEntries(Object.entries(edits).filter(([id, edit]) => releasedNameOf(edit) !== id))
		}),
		2: ({ progress, ...notebook }: SavedNotebook) => ({
			...notebook,
			progress:
				progress instanceof Object
					? Object.fromEntries(Object.entries(progress).map(([id, each]) => [id, withStepsMoved(id, each)]))
					: progress
		})
	},
	salvage: ({ id, name, progress, edits }) => ({
		id: typeof id === 'string' ? id : newId(),
		name: typeof name === 'string' ? name : '',
		progress: Object.fromEntries(soundEntries(progressSchema, progress)),
		edits: Object.fromEntries(soundEntries(v.unknown(), edits))
	})
};
