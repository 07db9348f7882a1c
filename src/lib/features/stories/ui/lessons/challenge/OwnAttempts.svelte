<!-- A student's attempts on their chart, and the whole price of the one that is switched on. -->
<script lang="ts">
	import type { Draft } from '$lib/app/session/draft';
	import PriceCard from '$lib/app/ui/price/PriceCard.svelte';
	import type { PriceLine } from '$lib/probes/harms/price-lines';
	import ChartView from '$lib/viz/ChartView.svelte';
	import { lettersOf, scoreInWords, type Attempt } from '../../../challenge/attempts';
	import { challengeFigures } from '../../../challenge/figure';

	interface Props {
		draft: Draft;
		attempts: Attempt[];
		current?: Attempt;
		lines?: PriceLine[];
		onpick: (attempt: Attempt) => void;
	}

	const { draft, attempts, current, lines, onpick }: Props = $props();
	const figures = $derived(
		challengeFigures(
			draft,
			attempts.map((attempt) => ({ attempt })),
			{ onpick: ([{ attempt }]) => onpick(attempt), chosen: current }
		)
	);
	// Whoever made the lesson added these, and not the student.
	const titled = $derived(
		lines?.map((line) => (line.kind === 'own' ? { ...line, title: line.label } : line))
	);
</script>

<section class="card stack tight" aria-label="Your attempts">
	<h2>Your attempts <span class="soft">Bottom left is best.</span></h2>
	{#each figures as { title, chart }, i (i)}
		{#if figures.length > 1}<p class="small soft">{title}</p>{/if}
		<ChartView {chart} height={260} keyed />
	{/each}
	<p role="status" aria-label="Score">
		{#if current}
			<b>{lettersOf(current)}:</b>
			{scoreInWords(current)}
		{:else if attempts.length > 0}
			<span class="soft">Pick a point to go back to that attempt.</span>
		{/if}
	</p>
	{#if titled}<div class="row"><PriceCard lines={titled} /></div>{/if}
</section>

<style>
	section {
		padding: 10px 16px 12px;
	}
	h2 {
		font-size: 14px;
		font-weight: 600;
	}
	h2 span {
		margin-left: 6px;
		font-size: 13px;
		font-weight: 400;
	}
</style>
