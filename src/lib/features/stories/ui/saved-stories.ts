import type { SavedFormat } from '$lib/app/saved-format';
import { newId } from '$lib/app/ui/saved/revision';
import type { Shelf } from '$lib/app/ui/saved/shelf.svelte';
import type { Scene } from '../scene';
import { idOf, isShipped, STORY, type Story } from '../story';

export const SAVED_STORIES: SavedFormat<Story> = {
	...STORY,
	storedAs: 'stories',
	large: true,
	title: 'your story',
	pages: ['/present', '/lessons'],
	rescue: 'Download it under Share, or delete another story to make room.'
};

function withResultsOf(own: Scene, { stored }: Scene): Scene {
	if (!stored || stored === own.stored || own.stored?.here) return own;
	const had = own.stored?.revision === stored.revision ? own.stored.results : {};
	return { ...own, stored: { ...stored, results: { ...had, ...stored.results } } };
}

/** Puts somebody's story on the shelf, and gives its id there. One that is there already only gains its results. */
export function shelve(shelf: Shelf<Story>, story: Story): string {
	if (isShipped(story)) return story.basis!;
	const { id, content } = shelf.all.find((each) => idOf(each.content) === idOf(story)) ?? { id: newId() };
	const scenes = content?.scenes.map((scene, i) => withResultsOf(scene, story.scenes[i] ?? {}));
	if (!content) void shelf.save(story, id);
	else if (scenes!.some((scene, i) => scene !== content.scenes[i]))
		void shelf.save({ ...content, scenes: scenes! }, id);
	return id;
}
