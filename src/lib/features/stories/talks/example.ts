import { exampleDraft } from '$lib/app/session/draft';
import type { Ask } from '$lib/app/session/requests';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { EXAMPLE_TALK } from './example-scenes';
import { store } from './measure';
import { DEFAULT_RANGE, type Stored, type Talk } from './talk';

/** `results` are what `recordTalk` gave, by scene. */
export function exampleTalk(results: (Stored | null)[] = []): Talk {
	const draft = exampleDraft(CATALOGUE[0].id);
	const scenes = EXAMPLE_TALK.scenes.map(({ heads, ...scene }, i) => ({
		...scene,
		draft: {
			...draft,
			interventions: heads.map(([layer, head]) => ({ kind: 'zero', site: 'z', layer, head }) as const)
		},
		seed: 0,
		range: DEFAULT_RANGE,
		stored: results[i] ?? undefined
	}));
	return { title: EXAMPLE_TALK.title, scenes };
}

export async function recordTalk(
	source: Omit<Stored, 'key' | 'numbers'>,
	ask: Ask
): Promise<(Stored | null)[]> {
	const results: (Stored | null)[] = [];
	for (const scene of exampleTalk().scenes)
		results.push(scene.view === 'end' ? null : await store(scene, source, ask));
	return results;
}
