// The recordings of the shipped stories. `npm run record` makes them, and a test checks that they are whole.
import { excerpt, type ModelShape, type Recording } from '$lib/app/results/recording';
import type { Ask } from '$lib/app/session/requests';
import { askStep } from './lessons/record';
import type { Scene } from './scene';
import { isLesson, type Story } from './story';
import { askSlide, keysOf } from './talks/measure';
import { needsModel } from './views';

export const recordingNameOf = (basis: string): string => `story-${basis}`;

export async function askStory(
	story: Story,
	shape: ModelShape,
	ask: Ask,
	onProgress?: (fraction: number) => void
): Promise<void> {
	for (const [i, scene] of story.scenes.entries()) {
		await askSlide(scene, shape, ask);
		if (isLesson(story)) await askStep(scene, shape, ask, true);
		onProgress?.((i + 1) / story.scenes.length);
	}
}

/** A scene without results of its own takes its slide's from the recording, and they go with it into a copy or a link. */
export function withRecordedSlide(scene: Scene, recording?: Recording): Scene {
	if (scene.stored || !needsModel(scene) || recording?.model !== scene.draft.model) return scene;
	const keys = keysOf(scene, recording.shape, recording.results);
	const stored = excerpt(recording, (key) => keys.includes(key));
	return Object.keys(stored.results).length > 0 ? { ...scene, stored } : scene;
}

/** What the scenes have stored, as far as it is of these weights. A step finds its results in any of them. */
export function storedResults(
	{ scenes }: Story,
	weights: Pick<Recording, 'model' | 'revision'>
): Recording | undefined {
	const own = scenes.flatMap(({ stored }) =>
		stored?.model === weights.model && stored.revision === weights.revision ? stored : []
	);
	const sized = own.find(({ shape }) => shape.layers > 0) ?? own[0];
	return sized && { ...sized, results: Object.assign({}, ...own.map(({ results }) => results)) };
}
