<!-- The effect of every head on the gap, with its key beside the caption. -->
<script lang="ts">
	import { keyOf } from '$lib/viz/chart';
	import Drawing from '$lib/viz/Drawing.svelte';
	import Key from '$lib/viz/parts/Key.svelte';
	import { effectsChart } from '../../../talks/slide/charts';
	import { MARGIN, type Slide } from '../../../talks/slide/slide';

	const { slide, width }: { slide: Slide; width: number } = $props();

	const [ZOOM, KEY] = [2.1, 178];
	const chart = $derived(effectsChart(slide));
</script>

<g role="img" aria-label="Heads by layer. Named: {chart.callouts!.map(({ label }) => label).join(', ')}">
	<Drawing {chart} x={MARGIN} y={214} width={width - 2 * MARGIN} height={384} zoom={ZOOM} />
</g>
<g transform="translate({width - MARGIN - 2 * KEY} 602) scale(2)">
	<Key entries={keyOf(chart)} width={KEY} />
</g>
