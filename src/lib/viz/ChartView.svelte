<!-- Any chart on a page, as wide as its box. -->
<script lang="ts">
	import { heightOf, type Chart } from './chart';
	import Drawing from './Drawing.svelte';
	import type { Handlers } from './frame';

	const { chart, height, keyed, ...handlers }: { chart: Chart; height?: number; keyed?: boolean } & Handlers =
		$props();
	let width = $state(0);
</script>

<div bind:clientWidth={width}>
	{#if width > 0}
		<svg {width} height={heightOf(chart, { width, height }, keyed)}>
			<Drawing {chart} {width} {height} {keyed} {...handlers} />
		</svg>
	{/if}
</div>

<style>
	/* The chart follows its box, so it must not hold the box open. */
	div {
		contain: inline-size;
	}
	/* Inter's tabular figures come with a wide hyphen. */
	svg {
		font-variant-numeric: normal;
	}
</style>
