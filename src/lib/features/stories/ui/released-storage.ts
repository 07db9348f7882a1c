// An earlier release kept talks, a teacher's lessons and their unsaved edits in three places. Each moves to the shelf of
// stories, and leaves its old place only once the browser has taken it there.
import * as v from 'valibot';
import { digest } from '$lib/app/results/ledger';
import { soundItems, type SavedFormat } from '$lib/app/saved-format';
import type { Shelf } from '$lib/app/ui/saved/shelf.svelte';
import { migrateLesson, releasedLesson } from '../released/lesson';
import { TALK } from '../released/talk';
import { idOf, isShipped, type Story } from '../story';
import type { SavedNotebook } from './lessons/saved-notebook';

export const RELEASED_TALKS: SavedFormat<Story> = { ...TALK, title: 'your talk', pages: ['/present'] };

const readable = v.custom<unknown>((input) => v.is(releasedLesson, input));

export const RELEASED_LESSONS: SavedFormat<{ lessons: unknown[] }> = {
	kind: 'own lessons',
	large: true,
	title: 'your own lessons',
	pages: ['/lessons'],
	version: 2,
	schema: v.object({ lessons: v.array(readable) }),
	migrations: { 1: (lessons: unknown[]) => ({ lessons: lessons.map(migrateLesson) }) },
	salvage: ({ lessons }) => ({ lessons: soundItems(readable, lessons) })
};

export interface ReleasedShelves {
	talks: Shelf<Story>;
	lessons: Shelf<{ lessons: unknown[] }>;
	notebook: Shelf<SavedNotebook>;
}

export async function moveReleasedWork(
	{ talks, lessons, notebook }: ReleasedShelves,
	stories: Shelf<Story>
): Promise<void> {
	/** Its id follows from the work, so that a second tab or a second try adds nothing. */
	async function move(all: Story[], idFor: (story: Story) => string): Promise<boolean> {
		const wanted = all.filter((story) => !isShipped(story));
		// One by one, so that the last is the latest.
		for (const story of wanted) if (!stories.get(idFor(story))) await stories.save(story, idFor(story));
		return !wanted.some((story) => stories.unsaved.some(({ id }) => id === idFor(story)));
	}
	async function empty<T extends object>(
		shelf: Shelf<T>,
		storiesIn: (content: T) => Story[],
		idFor = idOf
	): Promise<void> {
		const revisions = [...shelf.aside, ...shelf.all.toReversed()];
		if (
			!(await move(
				revisions.flatMap(({ content }) => (content ? storiesIn(content) : [])),
				idFor
			))
		)
			return;
		for (const { id } of revisions.filter(({ damaged }) => !damaged)) await shelf.remove(id);
	}

	await empty(lessons, (saved) => soundItems(releasedLesson, saved.lessons));
	const edits = Object.entries(notebook.saved?.edits ?? {});
	const sound = edits.filter(([, lesson]) => v.is(releasedLesson, { lesson }));
	const edited = sound.map(([, lesson]) => v.parse(releasedLesson, { lesson }));
	if (sound.length > 0 && (await move(edited, idOf)))
		await notebook.save({
			...notebook.saved!,
			edits: Object.fromEntries(edits.filter((each) => !sound.includes(each)))
		});
	await empty(talks, (talk) => [talk], digest);
}
