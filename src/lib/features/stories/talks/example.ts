import { excerpt, type ModelShape, type Recording } from '$lib/app/results/recording';
import { exampleDraft } from '$lib/app/session/draft';
import type { Ask } from '$lib/app/session/requests';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { EXAMPLE_TALK } from './example-scenes';
import { askScene, keysOf } from './measure';
import { DEFAULT_RANGE, type Scene, type Talk } from './talk';

function exampleScenes(): Scene[] {
	const draft = exampleDraft(CATALOGUE[0].id);
	return EXAMPLE_TALK.scenes.map(({ heads, ...scene }) => ({
		...scene,
		draft: {
			...draft,
			interventions: heads.map(([layer, head]) => ({ kind: 'zero', site: 'z', layer, head }) as const)
		},
		seed: 0,
		range: DEFAULT_RANGE
	}));
}

export async function askExampleTalk(shape: ModelShape, ask: Ask): Promise<void> {
	for (const scene of exampleScenes()) await askScene(scene, shape, ask);
}

/** `recording` is of `askExampleTalk`. Each scene takes its own part, which goes with it into a copy or a link. */
export function exampleTalk(recording: Recording): Talk {
	const scenes = exampleScenes().map((scene) => {
		const keys = keysOf(scene, recording.shape);
		return { ...scene, stored: excerpt(recording, (key) => keys.includes(key)) };
	});
	return { title: EXAMPLE_TALK.title, scenes };
}
