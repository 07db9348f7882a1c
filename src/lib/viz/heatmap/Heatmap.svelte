<!-- A labelled grid of any size. -->
<script lang="ts">
	import type { Cell, Frame, Handlers } from '../frame';
	import { stepTicks } from '../parts/axis';
	import Axis from '../parts/Axis.svelte';
	import Label from '../parts/Label.svelte';
	import { clipTo, FONT_SIZE } from '../parts/text';
	import Callouts from './Callouts.svelte';
	import Cells from './Cells.svelte';
	import Cursor from './Cursor.svelte';
	import { centreOf, layOutHeatmap, SLANTED_ROOM, SMALLEST_TYPE, type HeatmapChart } from './heatmap';
	import Marks from './Marks.svelte';
	import Shades from './Shades.svelte';

	const { chart, width, height, ...handlers }: { chart: HeatmapChart } & Frame & Handlers = $props();

	/** More cells than this are too many to be elements. */
	const MAX_ELEMENTS = 2000;
	const { rows, columns } = $derived(chart);
	const { grid, spread, slanted, bottom, caption } = $derived(layOutHeatmap(chart, { width, height }));
	const hasCursor = $derived(!handlers.ontoggle && !!handlers.onpoint);
	let cursor = $state.raw<Cell>();

	const size = $derived(Math.min(FONT_SIZE, Math.max(SMALLEST_TYPE, grid.dy)));
	/** Counted from the end, since a text's last token matters most. */
	const labelled = (labels: string[], pitch: number): number[] =>
		[...labels.keys()].filter((i) => (labels.length - 1 - i) % Math.ceil(SMALLEST_TYPE / pitch) === 0);
	const look = (on: boolean): object => ({
		size,
		anchor: 'end',
		...(on && { bold: true, colour: 'var(--ink)' })
	});
</script>

{#snippet labels()}
	<g aria-hidden={hasCursor || handlers.ontoggle ? true : undefined}>
		{#each labelled(rows, grid.dy) as row (row)}
			<Label
				text={clipTo(rows[row], grid.left - 8, size)}
				x={grid.left - 6}
				y={centreOf(grid, [row, 0])[1]}
				{...look(row === cursor?.[0])}
			/>
		{/each}
		{#each slanted ? labelled(columns, grid.dx) : [] as column (column)}
			<g transform="translate({centreOf(grid, [0, column])[0]} {bottom + 4}) rotate(-75)">
				<Label
					text={clipTo(columns[column], SLANTED_ROOM, size)}
					x={0}
					y={0}
					{...look(column === cursor?.[1])}
				/>
			</g>
		{/each}
		<Axis
			ticks={slanted ? [] : stepTicks(columns, grid.left + grid.dx / 2, grid.dx)}
			edge={bottom}
			{caption}
		/>
	</g>
{/snippet}

{#if hasCursor}
	<Cursor {chart} {grid} {...handlers} bind:cursor>
		{@render labels()}
		<Shades {chart} {grid} />
		<Marks {chart} {grid} />
	</Cursor>
{:else}
	{@render labels()}
	{#if spread}
		{const thread = $derived(`V${centreOf(grid, [rows.length - 1, 0])[1]}`)}
		<path d={columns.map((_, i) => `M${centreOf(grid, [0, i])}${thread}`).join('')} stroke="var(--line)" />
	{/if}
	{#if handlers.ontoggle || rows.length * columns.length <= MAX_ELEMENTS}
		<Cells {chart} {grid} rounded={spread} {...handlers} />
	{:else}
		<Shades {chart} {grid} />
	{/if}
	<Marks {chart} {grid} />
{/if}
{#if chart.callouts}<Callouts {chart} {grid} {width} />{/if}
