<!-- A heatmap's cells as elements, which can move, carry a title and be buttons. -->
<script lang="ts">
	import { ARROWS, type Cell, type Handlers } from '../frame';
	import { centreOf, scaleOfRow, type CellGrid, type HeatmapChart } from './heatmap';

	interface Props extends Handlers {
		chart: HeatmapChart;
		grid: CellGrid;
		rounded: boolean;
	}

	const { chart, grid: given, rounded, name, ontoggle, onpoint }: Props = $props();

	// Each part is derived alone, so that a new mark or callout does not redraw every cell.
	const { values, scale, apart, describe, markOf, isEstimate } = $derived(chart);
	const { left, top, dx, dy, cellWidth, cellHeight, split } = $derived(given);
	const grid = $derived({ left, top, dx, dy, cellWidth, cellHeight, split });

	let group: SVGGElement;
	let focused = $state.raw<Cell>([0, 0]);
	const tabStop = $derived(focused[0] < values.length && focused[1] < values[0].length ? focused : [0, 0]);

	function press(event: KeyboardEvent, [row, column]: Cell): void {
		const move = ARROWS[event.key];
		if (move) group.querySelector<SVGElement>(`[data-cell="${row + move[0]} ${column + move[1]}"]`)?.focus();
		else if (event.key === 'Enter' || event.key === ' ') ontoggle!([row, column]);
		else return;
		event.preventDefault();
	}
</script>

{#snippet tile(value: number, row: number, estimate?: boolean)}
	{const side = $derived(Math.min(cellWidth, cellHeight))}
	{const [width, height] = $derived(
		estimate ? [0.68 * (rounded ? cellWidth : side), 0.68 * side] : [cellWidth, cellHeight]
	)}
	{const [x, y, rx] = $derived([
		-width / 2,
		-height / 2,
		estimate ? height / 2 : rounded ? Math.min(3, side / 5) : 0
	])}
	{const own = $derived(scaleOfRow({ scale, apart }, row))}
	<rect class="tile" {x} {y} {width} {height} {rx} fill="var(--well)" />
	<rect
		class="tile shade"
		{x}
		{y}
		{width}
		{height}
		{rx}
		fill={own.colour(value)}
		fill-opacity={own.strength(value).toFixed(3)}
		stroke={rounded ? 'var(--line)' : undefined}
		stroke-width={rounded ? 0.5 : undefined}
	/>
{/snippet}

<g
	bind:this={group}
	role={ontoggle && 'group'}
	aria-label={ontoggle && name}
	onpointerleave={() => onpoint?.()}
>
	{#each values as line, row (row)}
		{#each line as value, column (column)}
			{const cell: Cell = $derived([row, column])}
			{const estimate = $derived(isEstimate?.(row, column))}
			{#if ontoggle}
				<g
					transform="translate({centreOf(grid, cell)})"
					role="button"
					aria-label={describe(row, column)}
					aria-pressed={markOf?.(row, column) === 'cross'}
					data-cell="{row} {column}"
					tabindex={tabStop[0] === row && tabStop[1] === column ? 0 : -1}
					onclick={() => ontoggle(cell)}
					onkeydown={(event) => press(event, cell)}
					onpointerenter={() => onpoint?.(cell)}
					onfocus={() => {
						focused = cell;
						onpoint?.(cell);
					}}
					onblur={() => onpoint?.()}
				>
					<rect x={-dx / 2} y={-dy / 2} width={dx} height={dy} fill="transparent" />
					{@render tile(value ?? 0, row, estimate)}
				</g>
			{:else if typeof value === 'number' || estimate}
				<g transform="translate({centreOf(grid, cell)})">
					<title>{describe(row, column)}</title>
					{@render tile(value ?? 0, row, estimate)}
				</g>
			{/if}
		{/each}
	{/each}
</g>

<style>
	[role='button'] {
		outline: none;
		cursor: pointer;
	}
	[role='button'] .tile {
		transition: var(--move);
		transition-property: fill-opacity, x, y, width, height, rx;
	}
	[role='button']:hover .shade {
		stroke: var(--ink);
		stroke-width: 1.25;
	}
	[role='button']:focus-visible .shade {
		stroke: var(--first);
		stroke-width: 4;
	}
</style>
