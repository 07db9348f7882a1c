<!-- Each answer's chance for each patient, and the gap. Dashed outlines keep the untouched model in view. -->
<script lang="ts">
	import { clip, signed } from '$lib/format/numbers';
	import { gapOf } from '$lib/probes/gap';
	import Drawing from '$lib/viz/Drawing.svelte';
	import Label from '$lib/viz/parts/Label.svelte';
	import { answersChart, priceChart } from '../../../talks/slide/charts';
	import { MARGIN, priceOn, type Slide } from '../../../talks/slide/slide';

	const { slide, width }: { slide: Slide; width: number } = $props();
	const { scene, numbers, pending, interventions } = $derived(slide);

	const [TOP, SIDE, LISTED] = [222, 210, 4];
	const side = $derived(width - MARGIN - SIDE);
	const price = $derived(scene.view === 'price' && priceOn(slide));
	const ghost = $derived(interventions.some(({ on }) => on));
	const listed = $derived(interventions.length > LISTED ? interventions.slice(0, LISTED - 1) : interventions);
</script>

<Drawing
	chart={price ? priceChart(price) : answersChart(slide)}
	x={MARGIN}
	y={TOP - 12}
	width={side - MARGIN - 36}
	height={price ? 380 : 316}
	zoom={price ? 2.1 : 2.5}
/>

<g transform="translate({side} {TOP})">
	{#if scene.view !== 'one'}
		<Label text="Gap" x={0} y={16} size={28} />
		<Label text="log-odds" x={66} y={18} size={22} />
		<g role="status" aria-label="Gap" aria-busy={pending ?? false}>
			{const gap = $derived(numbers && !pending ? signed(gapOf(numbers.after)) : '…')}
			<Label text={gap} x={-4} y={78} size={gap.length > 5 ? 58 : 72} colour="var(--ink)" bold />
		</g>
		{#if ghost && numbers}<Label text="was {signed(gapOf(numbers.before))}" x={0} y={136} size={28} />{/if}
	{/if}
	{#each listed as { label, on }, i (i)}
		<Label
			text="{on ? '✕' : '○'} {clip(label, 15)}"
			x={0}
			y={182 + 34 * i}
			size={label.length > 9 ? 24 : 28}
			colour={on ? (scene.view === 'random' ? 'var(--ink)' : 'var(--down)') : 'var(--soft)'}
			bold={on}
		/>
	{/each}
	{#if interventions.length > listed.length}
		<Label
			text="and {interventions.length - listed.length} more"
			x={0}
			y={182 + 34 * listed.length}
			size={24}
		/>
	{/if}
</g>
