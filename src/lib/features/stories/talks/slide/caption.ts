import { otherCaseName, othersExperiment, othersOf } from '$lib/app/session/others';
import { labelsOf } from '$lib/app/session/labels';
import { outcomeOf, promptsOf } from '$lib/app/session/pair';
import { NEGLIGIBLE, negligible, whatChanged } from '$lib/features/playground';
import { clip, signed } from '$lib/format/numbers';
import { oddsFactor } from '$lib/format/ratio';
import { gapOf, meanLogChances } from '$lib/probes/gap';
import { harmsOf, inBrief, type SideEffect } from '$lib/probes/harms/harms';
import { priceLimit } from '$lib/probes/harms/price-lines';
import { isPaired } from '../../views';
import { isPriced, runsLive } from '../measure';
import type { Numbers } from '../numbers';
import { isDrawn } from './drawing';
import { heldOutRows } from './held-out';
import { priceOn, type Slide } from './slide';

const HOW = { zero: 'masked', mean: 'averaged', patch: 'patched from the other prompt' };

/** How to read the slide or, first, why it might mislead. */
export function captionOf(slide: Slide): { text: string; caution: boolean } {
	const { scene, drawing } = slide;
	if (scene.view === 'figure') return { text: scene.figure?.legend ?? '', caution: false };
	if (drawing?.caution) return { text: drawing.caption, caution: true };
	const caution = slide.problem ?? cautionOf(slide) ?? priceLimit(priceOn(slide) ?? []);
	return { text: caution ?? reading(slide), caution: caution !== undefined };
}

function harmsOn(slide: Slide, { before, after, price }: Numbers): SideEffect[] {
	const prices = priceOn(slide) && price;
	return harmsOf(
		{ ...prices?.before, logChances: meanLogChances(before) },
		{ ...prices?.after, logChances: meanLogChances(after) },
		slide.scene.draft.answers
	);
}

function cautionOf(slide: Slide): string | undefined {
	const { numbers, interventions, pending } = slide;
	const { view, draft } = slide.scene;
	if (!isPaired(slide.scene)) return undefined;
	const [first, second] = promptsOf(draft.pair);
	if (view === 'others') {
		if (numbers?.others?.[0].scores.length === 0) return 'This swap changes nothing in the other vignettes.';
		const untouched = numbers?.others?.[0].scores.flatMap((each) => each ?? []);
		if (untouched?.length && negligible(untouched)) return NEGLIGIBLE;
		if (othersExperiment(draft).cases.some(({ prompts }) => prompts.includes(first)))
			return 'One of these dots is the scene’s own vignette, so that one is not held-out.';
		const lost = draft.pair.hand && othersOf(draft).source === 'topic';
		return lost ? 'The second prompt was edited by hand. That edit is not in these vignettes.' : undefined;
	}
	if (first === second) return 'There is nothing to swap here, so both versions are the same.';
	if (!numbers || pending) return undefined;
	if (view === 'random' && interventions.length === 0)
		return 'This scene has no heads to exchange for random ones.';
	if (negligible(numbers.before)) return NEGLIGIBLE;
	if (view === 'price' && interventions.length === 0)
		return 'This scene changes nothing in the model, so it has no price.';
	// A chart needs its own caption, and the price stands right above that.
	if (!runsLive(slide.scene)) return undefined;
	const harms = isPriced(slide.scene) ? inBrief(harmsOn(slide, numbers)) : '';
	if (harms)
		return `${whatChanged(numbers.before, numbers.after).replace('Your', 'These')} They also ${harms}.`;
	return draft.pair.hand ? undefined : outcomeOf(draft.pair).result.warnings[0]?.message;
}

function reading(slide: Slide): string {
	const { numbers, pending } = slide;
	const { view, draft } = slide.scene;
	if (slide.drawing) return slide.drawing.caption;
	if (
		isDrawn(slide.scene) ||
		(view === 'map' && !numbers?.effects) ||
		(view === 'others' && !numbers?.others)
	)
		return 'This scene has no results yet.';
	if (view === 'map') return `Each cell is one head, ${HOW[draft.method.kind]} alone.`;
	if (view === 'others') {
		const [first, second] = labelsOf(...promptsOf(draft.pair)).map((label) => clip(label, 14));
		const changed = priceOn(slide) ? heldOutRows(slide).at(1) : undefined;
		// The price stands right under the random heads' row, and would pass for theirs.
		const whose = changed ? ` The price is for “${changed.name}”.` : '';
		return `Each dot is the gap between “${first}” and “${second}” in a ${otherCaseName(othersOf(draft))}. Lower perplexity is more fluent.${whose}`;
	}
	if (view === 'one') return 'How often the model writes each answer. Not advice, or a risk of disease.';
	if (!numbers || pending) return '';
	if (view === 'price' && priceOn(slide))
		return 'Each bar is what is left of something that should stay as it was.';
	const gap = gapOf(numbers.after);
	const [a, b] = draft.answers.map((answer) => clip(answer.trim(), 24));
	const leader = labelsOf(...promptsOf(draft.pair))[gap < 0 ? 1 : 0];
	const odds =
		signed(gap) === signed(0) ? 'the same for both' : `${oddsFactor(gap)} times as high for “${leader}”`;
	return `The odds of ${a} against ${b} are ${odds}.`;
}
