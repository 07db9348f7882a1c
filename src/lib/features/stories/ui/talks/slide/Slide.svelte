<!-- One slide as a self-contained SVG: attributes and inline styles only. -->
<script lang="ts">
	import Label from '$lib/viz/parts/Label.svelte';
	import { clipTo, SERIF } from '$lib/viz/parts/text';
	import { shownTitle } from '../../../edits';
	import { runsLive } from '../../../talks/measure';
	import { captionOf } from '../../../talks/slide/caption';
	import { isDrawn } from '../../../talks/slide/drawing';
	import { fit, wordsOf } from '../../../talks/slide/fit';
	import {
		changesOn,
		HEIGHT,
		MARGIN,
		priceOn,
		sentenceOf,
		shortName,
		WIDE,
		type Slide
	} from '../../../talks/slide/slide';
	import { needsModel } from '../../../views';
	import Chances from './Chances.svelte';
	import Drawn from './Drawn.svelte';
	import HeadMap from './HeadMap.svelte';
	import HeldOut from './HeldOut.svelte';
	import Points from './Points.svelte';
	import Price from './Price.svelte';
	import SavedFigure from './SavedFigure.svelte';
	import Text from './Text.svelte';

	const { slide, width = WIDE }: { slide: Slide; width?: number } = $props();
	const { scene, numbers, drawing, origin } = $derived(slide);
	const { view } = $derived(scene);
	const inner = $derived(width - 2 * MARGIN);
	const caption = $derived(captionOf(slide));
	const heldOut = $derived(view === 'others' && !drawing);
	const changes = $derived(runsLive(scene) ? '' : changesOn(slide));
	const foot = $derived.by(() => {
		if (view === 'figure') return clipTo(scene.figure?.source ?? '', inner - 260, 18);
		return view === 'cohort' ? '' : `${shortName(slide.model)} · a small model, not for medical use`;
	});
	const source = $derived.by(() => {
		if (view === 'figure') return 'Saved figure';
		const shown =
			view === 'map'
				? numbers?.effects
				: view === 'others'
					? numbers?.others
					: isDrawn(scene)
						? drawing
						: numbers;
		if (!shown) return undefined;
		if (slide.priceOrigin && slide.priceOrigin !== origin) return `${origin}. ${slide.priceOrigin} price`;
		return view === 'map' ? `${origin} sweep` : origin;
	});
</script>

<svg
	xmlns="http://www.w3.org/2000/svg"
	viewBox="0 0 {width} {HEIGHT}"
	font-family="'Inter Variable', Helvetica, Arial, sans-serif"
	role="group"
	aria-label="Slide {slide.place}"
>
	<rect {width} height={HEIGHT} fill="var(--panel)" />
	{#if view === 'end' || view === 'text'}
		<Points {slide} {width} />
	{:else}
		<g font-family={SERIF} font-weight="650" role="heading" aria-level="2">
			<Text text={fit(wordsOf(shownTitle(scene)), inner / 1.03, 64, 48, 28)} x={MARGIN} y={24} />
		</g>
		{#if !heldOut && needsModel(scene)}
			<g font-family={SERIF}><Text text={sentenceOf(scene, width)} x={MARGIN} y={96} /></g>
		{/if}
		{#if changes}
			<Text
				text={fit(wordsOf(changes), inner, 34, 26, 18)}
				x={MARGIN}
				y={heldOut ? 88 : 206}
				colour="var(--down)"
			/>
		{/if}
		{#if view === 'figure'}
			{#if scene.figure}<SavedFigure figure={scene.figure} {width} />{/if}
		{:else if view === 'map'}
			{#if numbers?.effects}<HeadMap {slide} {width} />{/if}
		{:else if heldOut}
			{#if numbers?.others}<HeldOut {slide} {width} />{/if}
		{:else if runsLive(scene)}
			<Chances {slide} {width} />
		{:else if drawing}
			<Drawn
				{drawing}
				{width}
				top={!needsModel(scene) ? 110 : changes ? 246 : 214}
				bottom={priceOn(slide) ? 524 : 600}
			/>
		{/if}
		{#if view !== 'price'}<Price {slide} {width} />{/if}
		<Text
			text={fit(wordsOf(caption.text), view === 'map' ? inner - 360 : inner, 58, 26, 18)}
			x={MARGIN}
			y={612}
			colour={caption.caution ? 'var(--warn)' : 'var(--ink)'}
		/>
	{/if}
	<Label text={foot} x={MARGIN} y={696} size={18} />
	{#if source}
		<Label
			text={source}
			x={width - MARGIN - 84}
			y={695}
			size={22}
			anchor="end"
			colour={origin === 'Live' ? 'var(--ink)' : 'var(--warn)'}
			bold
		/>
	{/if}
	<Label text={slide.place} x={width - MARGIN} y={696} size={18} anchor="end" />
</svg>

<style>
	svg {
		width: 100%;
		height: 100%;
		overflow: hidden;
		font-variant-numeric: normal;
	}
</style>
