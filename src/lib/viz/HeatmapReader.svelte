<!-- A heatmap on a page, with the cell under its cursor read out below. -->
<script lang="ts">
	import ChartView from './ChartView.svelte';
	import type { Cell, Handlers } from './frame';
	import type { HeatmapChart } from './heatmap/heatmap';

	interface Props extends Pick<Handlers, 'name' | 'onpick' | 'onpoint'> {
		chart: HeatmapChart;
		height: number;
		/** Shown until there is a cursor. */
		hint: string;
	}

	const { chart, hint, onpoint, ...rest }: Props = $props();
	let cursor = $state.raw<Cell>();
	const reading = $derived(
		cursor && cursor[0] < chart.rows.length && cursor[1] < chart.columns.length && chart.describe(...cursor)
	);
</script>

<div>
	<ChartView
		{chart}
		{...rest}
		onpoint={(cell) => {
			cursor = cell;
			onpoint?.(cell);
		}}
	/>
	<p class={['small', { soft: !reading }]} aria-live="polite">{reading || hint}</p>
</div>

<style>
	p {
		min-height: 2.9em;
	}
</style>
