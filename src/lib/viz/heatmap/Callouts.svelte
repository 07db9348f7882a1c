<!-- Labels above a heatmap, each with a line to its cells. -->
<script lang="ts">
	import { max, sort } from 'd3';
	import Label from '../parts/Label.svelte';
	import { widthOf } from '../parts/text';
	import { centreOf, type CellGrid, type HeatmapChart } from './heatmap';

	const { chart, grid, width }: { chart: HeatmapChart; grid: CellGrid; width: number } = $props();

	const SIZE = 11.5;

	/** Labels make room for each other: first rightwards, then back from the edge. */
	const placed = $derived.by(() => {
		let free = 0;
		const all = sort(chart.callouts!, ({ column }) => column).map((callout) => {
			const half = widthOf(callout.label, SIZE) / 2 + 5;
			const [x] = centreOf(grid, [0, callout.column]);
			const at = Math.max(x - half, free + half);
			free = at + half;
			return { ...callout, half, x, at };
		});
		let limit = width;
		for (const each of all.toReversed()) {
			each.at = Math.min(each.at, limit - each.half);
			limit = each.at - each.half;
		}
		return all;
	});
	const y = (row: number): number => centreOf(grid, [row, 0])[1];
</script>

<g aria-hidden="true" pointer-events="none">
	{#each placed as { label, column, rows, x, at } (column)}
		{const side = $derived(x - grid.cellWidth / 2)}
		<!-- The line runs between the columns, so that it crosses no other cell. -->
		{const edge = $derived(Math.max(x - grid.dx / 2, side - 6))}
		{const isBare = (row: number): boolean => !chart.markOf?.(row, column)}
		{const branches = $derived(rows.map((row) => `M${edge} ${y(row)}H${isBare(row) ? x : side}`).join(''))}
		<path
			d="M{at} 14L{edge} {grid.top - 2}V{y(max(rows)!)}{branches}"
			fill="none"
			stroke="var(--ink)"
			stroke-width="0.75"
		/>
		{#each rows.filter(isBare) as row (row)}
			<circle cx={x} cy={y(row)} r="2" fill="var(--ink)" stroke="var(--panel)" />
		{/each}
		<Label text={label} x={at} y={6} size={SIZE} anchor="middle" colour="var(--ink)" bold />
	{/each}
</g>
