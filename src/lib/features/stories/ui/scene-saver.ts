// From what a page has on screen to a scene, or to the scene that it updates.
import { digest } from '$lib/app/results/ledger';
import { requireAnswers } from '$lib/app/session/answer-origins';
import { exampleDraft, visiblePart, type Draft } from '$lib/app/session/draft';
import { PLAYGROUND } from '$lib/app/session/draft-schema';
import { labelsOf } from '$lib/app/session/labels';
import { promptsOf } from '$lib/app/session/pair';
import { svgOf } from '$lib/app/ui/analysis/download';
import { tabMemos } from '$lib/app/ui/saved/memos';
import type { SceneOffer } from '$lib/app/ui/scene-offer';
import type { Session } from '$lib/app/ui/session/session.svelte';
import { openDocument, stamp } from '$lib/experiment/document';
import { InputError } from '$lib/experiment/errors';
import { clip, sentenceCase } from '$lib/format/numbers';
import { tableOf } from '$lib/viz/chart';
import type { Figure } from '$lib/viz/figure/figure';
import { updated, withView } from '../edits';
import { MAX_LINE, MAX_TEXT } from '../lessons/step';
import { withRecordedSlide } from '../recording';
import { MAX_FIGURE, MAX_TABLE, newScene, type Scene } from '../scene';
import { excerptFor } from '../talks/measure';
import { isPaired, type SceneView } from '../views';
import { storiesOf, type Stories } from './stories.svelte';
import { UPDATING } from './story-memos';

/** In the chart's own units, at which its type is about 20 pixels high on a slide. */
const FIGURE_WIDTH = 620;

function figureScene(figure: Figure, model: string): Scene {
	const { name, title, legend, source, chart } = figure;
	const svg = svgOf({ ...figure, title: '', legend: '', source: '' }, FIGURE_WIDTH);
	if (svg.length > MAX_FIGURE)
		throw new InputError('This figure has too many marks for a scene. Download it as a PNG instead.');
	const { columns, rows } = tableOf(chart);
	const cells = (row: string[]): string[] => row.slice(0, MAX_TABLE).map((cell) => clip(cell, MAX_LINE));
	const table = { columns: cells(columns), rows: rows.slice(0, MAX_TABLE).map(cells) };
	return newScene({
		view: 'figure',
		title: clip(title, MAX_LINE),
		draft: exampleDraft(model),
		figure: { name, svg, legend: clip(legend, MAX_TEXT), source: clip(source, MAX_TEXT), table }
	});
}

export function sceneOfOffer(offer: SceneOffer, { draft, engine }: Pick<Session, 'draft' | 'engine'>): Scene {
	if (offer.view === 'figure') return figureScene(offer.figure, draft.model);
	// The recording is what the page shows until the model has answered.
	if ('template' in offer)
		return withRecordedSlide(newScene({ ...offer, draft: exampleDraft(draft.model) }), engine.recording);
	requireAnswers(draft);
	// As it will be read back, since results are found by the JSON of their inputs.
	const { draft: plain } = openDocument(PLAYGROUND, stamp(PLAYGROUND, { draft: visiblePart(draft) }));
	const scene = newScene({ ...(offer as Pick<Scene, 'view' | 'head' | 'patch'>), draft: plain });
	return { ...scene, stored: engine.recording && excerptFor(scene, engine.recording) };
}

/** A scene that was opened in the playground is known by its case, since another tab may move it meanwhile. */
const markOf = ({ view, draft }: Scene): string => digest([view, draft]);

export function markForUpdate({ id, chosen, scene }: Stories): void {
	tabMemos.set(UPDATING, JSON.stringify([id, chosen, markOf(scene)]));
}

/** The place in the open story of the scene that this offer would update. */
function placeToUpdate({ id, story: { scenes }, shipped }: Stories, offer: SceneOffer): number | undefined {
	const found = (at: number): number | undefined => (at < 0 ? undefined : at);
	if (offer.view === 'figure')
		return shipped
			? undefined
			: found(scenes.findLastIndex(({ figure }) => figure?.name === offer.figure.name));
	const [story, at, mark] = JSON.parse(tabMemos.get(UPDATING) ?? '[]');
	const isIt = (scene?: Scene): boolean => !!scene && isPaired(scene) && markOf(scene) === mark;
	if ('template' in offer || story !== id) return undefined;
	return isIt(scenes[at]) ? at : found(scenes.findIndex(isIt));
}

/** A new story is named after its first scene, since its maker may never rename it. */
function titleFrom(scene: Scene): string {
	if (!isPaired(scene)) return scene.title;
	const [first, second] = labelsOf(...promptsOf(scene.draft.pair));
	return first === 'first' ? scene.title : `“${sentenceCase(first)}” or “${second}”: does it matter?`;
}

export class SceneSaver {
	readonly #stories: Stories;

	constructor(stories: Stories) {
		this.#stories = stories;
	}

	/** Whether the browser refused it. */
	get unsaved(): boolean {
		return this.#stories.isUnsaved(this.#stories.id);
	}

	target = (offer: SceneOffer): number | undefined => placeToUpdate(this.#stories, offer);

	viewAt = (at: number): SceneView | undefined => this.#stories.story.scenes[at]?.view;

	/** Adds the scene to the open story, or updates the one `at` a place. Gives its place. */
	async save(offer: SceneOffer, draft: Draft, at?: number): Promise<number> {
		const stories = this.#stories;
		const scene = sceneOfOffer(offer, { draft, engine: stories.session.engine });
		if (at === undefined) {
			if (stories.shipped) void stories.add({ title: titleFrom(scene), scenes: [] });
			await stories.append(scene);
			return stories.chosen;
		}
		await stories.replace(at, updated(stories.story.scenes[at], scene));
		stories.chosen = at;
		if (isPaired(scene)) markForUpdate(stories);
		return at;
	}

	show(at: number, view: SceneView): void {
		const stories = this.#stories;
		const scene = withView(stories.story.scenes[at], view);
		const { recording } = stories.session.engine;
		stories.editScene(recording ? { ...scene, stored: excerptFor(scene, recording) } : scene, at);
	}
}

export const saverOf = async (session: Session): Promise<SceneSaver> =>
	new SceneSaver(await storiesOf(session));
