// What each action of the editor does to a scene.
import type { Draft } from '$lib/app/session/draft';
import { withoutEndSpaces, withoutTrailingSpace, withVignette } from '$lib/app/session/edits';
import { withoutStaleOthers } from '$lib/app/session/others';
import { promptsOf, type PairDraft } from '$lib/app/session/pair';
import { followingEdit } from '$lib/app/session/ties';
import { contrastedPair, textOf, type Choice } from './lessons/patient';
import type { Scene } from './scene';
import { isPaired, VIEWS, type SceneView } from './views';

/** For a change to what the scene shows. Words that its maker wrote may no longer be true, until they say so. */
export function revised(scene: Scene, changes: Partial<Scene>): Scene {
	const { step } = scene;
	const written =
		step && [step.intro, step.prediction, step.act, step.why, step.reflect, step.key].some(Boolean);
	return { ...scene, ...changes, ...(written && { step: { ...step, unread: true } }) };
}

/** For a change to its case, which its title and notes may speak of too. */
function recast(scene: Scene, changes: Partial<Scene>): Scene {
	const written = scene.view !== 'figure' && (scene.title !== VIEWS[scene.view].title || scene.notes !== '');
	return revised(scene, { ...changes, ...(written && { unread: true }) });
}

/** A title may state a result, so one that was written for another case gives way to the view's question. */
export const shownTitle = ({ title, view, unread }: Scene): string => (unread ? VIEWS[view].title : title);

export function withView(scene: Scene, view: SceneView): Scene {
	const title = scene.title === VIEWS[scene.view].title ? VIEWS[view].title : scene.title;
	const masked = scene.draft.interventions.find(({ head }) => head !== undefined);
	const head =
		scene.head ?? (view === 'attention' ? { layer: masked?.layer ?? 0, head: masked?.head ?? 0 } : undefined);
	return revised(scene, { view, title, head, knobs: undefined });
}

/** Its results go, since they hold the earlier text's tokens and would travel with it. */
export function withDraft(scene: Scene, changes: Partial<Draft>): Scene {
	return recast(scene, { draft: { ...scene.draft, ...changes }, stored: undefined });
}

export function withPair(scene: Scene, pair: PairDraft): Scene {
	const [before, after] = [scene.draft.pair, pair].map(promptsOf);
	const interventions = scene.draft.interventions.flatMap((item) => followingEdit(item, before, after));
	return withDraft(
		scene,
		withoutStaleOthers(scene.draft, { ...scene.draft, pair, interventions, topic: undefined })
	);
}

/** A space at the end is dropped: it would part from the answer the space that belongs to its first token. */
export function withText(scene: Scene, typed: string, choices: Choice[]): Scene {
	const template = withoutEndSpaces(typed);
	if (!isPaired(scene)) return recast(scene, { template, choices, stored: undefined });
	const { contrasts, draft } = scene;
	const text = textOf({ template, choices });
	const pair = contrasts
		? contrastedPair(text, contrasts[0])
		: withoutTrailingSpace(withVignette(draft.pair, text));
	const menus = contrasts || choices.length > 0;
	return withPair(
		{ ...scene, template: menus ? template : undefined, choices: menus ? choices : undefined },
		pair
	);
}

/** The scene with another view's case in place of its own. Its words stay, and so do its menus if the text has. */
export function updated(scene: Scene, fresh: Scene): Scene {
	const { draft, template, head, patch, knobs, figure, stored } = fresh;
	const samePair = isPaired(scene) && `${promptsOf(draft.pair)}` === `${promptsOf(scene.draft.pair)}`;
	const menus = samePair ? {} : { template, choices: undefined, contrasts: undefined };
	// The playground offers its pair unless another view was opened, and the scene's view is still of that pair.
	const next = fresh.view === 'pair' ? scene : withView(scene, fresh.view);
	return recast(next, {
		draft,
		...menus,
		head: head ?? next.head,
		patch: patch ?? next.patch,
		knobs,
		figure,
		stored
	});
}
