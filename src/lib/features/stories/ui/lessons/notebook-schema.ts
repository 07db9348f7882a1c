// What the browser keeps of a notebook, and how it is checked on the way in.
import * as v from 'valibot';
import type { StorageOptions } from '$lib/app/ui/saved/page-storage.svelte';
import { newId } from '$lib/app/ui/saved/shelf';
import { LESSON, progressSchema, type Progress, type SharedLesson } from '../../lessons/formats';
import type { Lesson } from '../../lessons/lesson';
import { isUnfinishedLesson } from '../../lessons/unfinished';

export interface SavedNotebook {
	id: string;
	name: string;
	progress: Record<string, Progress>;
	/** A teacher's unfinished edits, valid or not, by the lesson that they began from. */
	edits: Record<string, Lesson>;
}

const edit = v.custom<Lesson>(isUnfinishedLesson);

/** The entries that fit, so that one damaged lesson does not cost the others. */
function soundEntries<T>(item: v.GenericSchema<unknown, T>, damaged: unknown): Record<string, T> {
	const entries = Object.entries(damaged ?? {}).filter(([, each]) => v.is(item, each));
	return Object.fromEntries(entries);
}

export const NOTEBOOK_STORAGE: StorageOptions<SavedNotebook> = {
	merges: true,
	schema: v.object({
		id: v.string(),
		name: v.string(),
		progress: v.record(v.string(), progressSchema),
		edits: v.record(v.string(), edit)
	}),
	salvage(damaged) {
		const { id, name, progress, edits }: Record<string, unknown> = Object(damaged);
		return {
			id: typeof id === 'string' ? id : newId(),
			name: typeof name === 'string' ? name : '',
			progress: soundEntries(progressSchema, progress),
			edits: soundEntries(edit, edits)
		};
	}
};

export const OWN_LESSONS_STORAGE: StorageOptions<SharedLesson[]> = {
	merges: true,
	schema: v.array(LESSON.schema),
	salvage: (damaged) => Object.values(soundEntries(LESSON.schema, damaged))
};
