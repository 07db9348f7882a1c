<!-- A cursor over a heatmap's cells, which the pointer or the arrow keys move. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import { ARROWS, clampIndex, pointerShares, type Cell, type Handlers } from '../frame';
	import { boxOf, type CellGrid, type HeatmapChart } from './heatmap';

	interface Props extends Handlers {
		chart: HeatmapChart;
		grid: CellGrid;
		cursor?: Cell;
		children: Snippet;
	}

	let { chart, grid, name, onpoint, onpick, cursor = $bindable(), children }: Props = $props();

	const [rows, columns] = $derived([chart.rows.length, chart.columns.length]);
	const current = $derived(cursor && cursor[0] < rows && cursor[1] < columns ? cursor : undefined);

	function moveTo(cell?: Cell): void {
		cursor = cell && [clampIndex(cell[0], rows), clampIndex(cell[1], columns)];
		onpoint?.(cursor);
	}

	function point(event: Parameters<typeof pointerShares>[0]): void {
		const [down, across] = pointerShares(event);
		moveTo([Math.floor(down * rows), Math.floor(across * columns)]);
	}

	function press(event: KeyboardEvent): void {
		const move = ARROWS[event.key];
		const [row, column] = current ?? [rows - 1, 0];
		if (move) moveTo([row + move[0], column + move[1]]);
		else if (current && (event.key === 'Enter' || event.key === ' ')) onpick?.(current);
		else return;
		event.preventDefault();
	}
</script>

<g role="grid" aria-label={name} tabindex="0" onkeydown={press}>
	<!-- The cell under the cursor stands for them all. -->
	<g role="row">
		<g role="gridcell" aria-label={current ? chart.describe(...current) : 'Use the arrow keys.'} />
	</g>
	{@render children()}
	{#if current}<path d={boxOf(grid, current)} fill="none" stroke="var(--ink)" stroke-width="1.5" />{/if}
	<rect
		aria-hidden="true"
		x={grid.left}
		y={grid.top}
		width={columns * grid.dx}
		height={rows * grid.dy}
		fill="transparent"
		cursor={onpick && 'pointer'}
		onpointermove={point}
		onpointerleave={() => moveTo()}
		onclick={(event) => {
			point(event);
			onpick?.(current!);
		}}
	/>
</g>
