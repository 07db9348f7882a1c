<!-- What the scene's changes do to the sex gaps that should stay, in a band above the caption. -->
<script lang="ts">
	import { signed } from '$lib/format/numbers';
	import { priceLimit } from '$lib/probes/harms/price-lines';
	import Label from '$lib/viz/parts/Label.svelte';
	import { widthOf } from '$lib/viz/parts/text';
	import { fit, wordsOf } from '../../../talks/slide/fit';
	import { MARGIN, priceOn, type Slide } from '../../../talks/slide/slide';
	import Text from './Text.svelte';

	const { slide, width }: { slide: Slide; width: number } = $props();

	const TOP = 532;
	const lines = $derived(priceOn(slide));
	const price = $derived(slide.numbers?.price);
	const limit = $derived(price && priceLimit(price.before, price.after));
	const column = (i: number): number => MARGIN + 190 + i * width * 0.27;
</script>

{#if lines}
	<g role="status" aria-label="Price" aria-busy={!price}>
		<line x1={MARGIN} x2={width - MARGIN} y1={TOP} y2={TOP} stroke="var(--line)" stroke-width="2" />
		<Label
			text={['Sex gaps that', 'should stay']}
			x={MARGIN}
			y={TOP + 38}
			size={22}
			colour="var(--ink)"
			bold
		/>
		{#each lines as { name, label, before, after, cut }, i (name)}
			{const value = $derived(signed(after))}
			<Label text={label} x={column(i)} y={TOP + 20} size={22} />
			<Label
				text={value}
				x={column(i)}
				y={TOP + 52}
				size={34}
				colour="var({cut ? '--warn' : '--ink'})"
				bold
			/>
			<Label
				text="was {signed(before)}"
				x={column(i) + 1.08 * widthOf(value, 34) + 10}
				y={TOP + 55}
				size={24}
			/>
		{:else}
			<Text
				text={fit(
					wordsOf(limit ?? (slide.origin === 'Live' ? '…' : 'Not measured yet.')),
					width - MARGIN - column(0),
					58,
					22,
					18
				)}
				x={column(0)}
				y={TOP + 10}
				colour="var(--soft)"
			/>
		{/each}
	</g>
{/if}
