<!-- Small line charts over the same horizontal axis. -->
<script lang="ts">
	import type { Frame, Handlers } from '../frame';
	import Axis from '../parts/Axis.svelte';
	import { layOutLines, type LinesChart } from './lines';
	import Panel from './Panel.svelte';

	const { chart, width, height, ...handlers }: { chart: LinesChart } & Frame & Handlers = $props();
	const { columns, panel: frame, bottom, caption } = $derived(layOutLines(chart, { width, height }));
</script>

{#each chart.panels as panel, i (i)}
	<g transform="translate({(i % columns) * frame.width} {Math.floor(i / columns) * frame.height})">
		<Panel {chart} {panel} {...frame} {...handlers} />
	</g>
{/each}
<Axis ticks={[]} edge={bottom} {caption} />
