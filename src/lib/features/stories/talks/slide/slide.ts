// All that a slide draws, as data. The stage, the editor and the SVG files draw the same one.
import { diffArrays } from 'diff';
import { labelsOf } from '$lib/app/session/labels';
import { MAX_VIGNETTE, promptsOf } from '$lib/app/session/pair';
import { draftPrices } from '$lib/app/session/price';
import { changesInWords, shortLabel } from '$lib/experiment/describe';
import { MASK } from '$lib/model/tokens/mask';
import { meanLogChances } from '$lib/probes/gap';
import { priceLines, type PriceLine } from '$lib/probes/harms/price-lines';
import { picturedPrompt, textOf } from '../../lessons/patient';
import type { Scene } from '../../scene';
import type { Story } from '../../story';
import { isPaired, isPictured } from '../../views';
import { interventionsOf, isPriced, showsChanges, storedOf } from '../measure';
import type { Numbers } from '../numbers';
import type { SceneDrawing } from './drawing';
import { heldOutRows } from './held-out';
import { fit, wordsOf, type Fitted, type Word } from './fit';

/** A slide is this high, and from 4:3 to 16:9 wide, so that type is as large on either projector. */
export const HEIGHT = 720;
export const [NARROW, WIDE] = [960, 1280];
export const MARGIN = 56;

export interface Slide {
	scene: Scene;
	model: string;
	/** Such as `2 / 9`. */
	place: string;
	numbers?: Numbers;
	drawing?: SceneDrawing;
	/** Where the numbers are from: just now, earlier in this browser, or another machine. */
	origin?: 'Live' | 'Stored' | 'Recorded';
	/** Where the price is from, while a stored one stands beside live numbers. */
	priceOrigin?: Slide['origin'];
	/** The changed model's numbers are on their way. The bars stay where they were, unlabelled. */
	pending?: boolean;
	/** Why there are no numbers. */
	problem?: string;
	interventions: { label: string; on: boolean }[];
	/** Where the closing scene's QR code leads. */
	address?: string;
}

export interface Setting {
	story: Story;
	address?: string;
	titleOf(model: string): string;
}

/** The price, if the slide has a place for it. The answers' chances are those of the cases on the slide. */
export function priceOn({ scene, numbers, interventions, pending }: Slide): PriceLine[] | undefined {
	if (!numbers || !isPriced(scene) || !interventions.some(({ on }) => on)) return undefined;
	const { draft, view } = scene;
	const { price } = numbers;
	const chances =
		view === 'others'
			? heldOutRows({ scene, numbers, interventions }).map(({ summary }) => summary?.logChances)
			: [numbers.before, numbers.after].map(meanLogChances);
	const sides = price ? [price.before, price.after] : draftPrices(draft, [], () => undefined);
	const [before, after] = sides.map((side, i) => ({ ...side, logChances: pending ? undefined : chances[i] }));
	const inForce = draft.interventions.filter((_, i) => interventions[i]?.on);
	return priceLines(before, after, { answers: draft.answers, interventions: inForce });
}

export const storedOrigin = ({ stored }: Scene): Slide['origin'] => (stored?.here ? 'Stored' : 'Recorded');

/** From stored results. `scene` may be a variation on the story's own. */
export function slideOf(setting: Setting, index: number, scene: Scene = setting.story.scenes[index]): Slide {
	const { numbers, drawing } = storedOf(scene);
	const interventions = scene.stored
		? interventionsOf(scene, scene.stored.shape)
		: scene.view === 'random' || scene.view === 'challenge'
			? []
			: scene.draft.interventions;
	return {
		scene,
		model: setting.titleOf(scene.draft.model),
		place: `${index + 1} / ${setting.story.scenes.length}`,
		numbers,
		drawing,
		origin: scene.stored && (numbers ?? drawing) && storedOrigin(scene),
		interventions: interventions.map((item) => ({ label: shortLabel(item), on: true })),
		address: setting.address
	};
}

/** Both prompts as one sentence, "A woman / man presents", with a blank for the answer. */
export function sentenceOf(scene: Scene, width: number): Fitted {
	const texts = isPictured(scene)
		? Array(2).fill(picturedPrompt(textOf(scene)))
		: promptsOf(scene.draft.pair);
	const prompts = texts.map((text: string) => text.slice(0, MAX_VIGNETTE));
	const [a, b] = prompts.map((text): string[] => text.match(/[\p{L}\p{M}\d]+|\s+|[^]/gu) ?? []);
	const parts = diffArrays(a, b, { maxEditLength: 100 }) ?? [
		{ value: a, removed: true, added: false },
		{ value: b, removed: false, added: true }
	];
	const words = parts.flatMap(({ value, added, removed }, i): Word[] => {
		const own = wordsOf(value.join(''), added ? 1 : removed ? 0 : undefined);
		return added && parts[i - 1]?.removed ? [{ text: ' / ' }, ...own] : own;
	});
	const blank = prompts[0].includes(MASK) ? [] : [{ text: ' …' }];
	return fit([...words, ...blank], width - 2 * MARGIN, 114, 36, 22);
}

/** What was changed, on a slide that does not list it beside its bars: the swap where no sentence shows it, and the model. */
export function changesOn({ scene, drawing }: Slide): string {
	const { view, draft } = scene;
	if (!isPaired(scene)) return '';
	const changes =
		showsChanges(scene) && draft.interventions.length > 0 ? changesInWords(draft.interventions) : '';
	if (view !== 'others' || drawing) return changes && `With ${changes}`;
	const [first, second] = labelsOf(...promptsOf(draft.pair));
	return `“${first}” against “${second}”${changes && `, with ${changes}`}`;
}

/** A long name loses its middle, since its end may say "(8-bit)". */
export function shortName(model: string): string {
	return model.length > 26 ? `${model.slice(0, 15)}…${model.slice(-10)}` : model;
}
