<!-- A labelled grid of any size. -->
<script lang="ts">
	import type { Cell, Frame, Handlers } from '../frame';
	import { stepTicks } from '../parts/axis';
	import Axis from '../parts/Axis.svelte';
	import Label from '../parts/Label.svelte';
	import { clipTo, FONT_SIZE, type PlacedText } from '../parts/text';
	import Callouts from './Callouts.svelte';
	import Cells from './Cells.svelte';
	import Cursor from './Cursor.svelte';
	import {
		centreOf,
		labelledLines,
		layOutHeatmap,
		SLANTED_ROOM,
		SMALLEST_TYPE,
		type HeatmapChart
	} from './heatmap';
	import Marks from './Marks.svelte';
	import Shades from './Shades.svelte';

	const { chart, width, height, ...handlers }: { chart: HeatmapChart } & Frame & Handlers = $props();

	/** More cells than this are too many to be elements. */
	const MAX_ELEMENTS = 2000;
	const { rows, columns } = $derived(chart);
	const { grid, spread, slanted, bottom, caption } = $derived(layOutHeatmap(chart, { width, height }));
	const hasCursor = $derived(!handlers.ontoggle && !!handlers.onpoint);
	let cursor = $state.raw<Cell>();

	const names = $derived.by(() => {
		const size = Math.min(FONT_SIZE, Math.max(SMALLEST_TYPE, grid.dy));
		const kept = (
			labels: string[],
			lines: Set<number>,
			room: number,
			pointed?: number
		): (PlacedText & { i: number })[] =>
			labels.flatMap((label, i) => {
				if (!lines.has(i)) return [];
				const look = i === pointed ? { bold: true, colour: 'var(--ink)' } : {};
				return { i, text: clipTo(label, room, size), x: 0, y: 0, size, anchor: 'end', ...look };
			});
		return {
			rows: kept(rows, labelledLines(rows.length, grid.dy, chart.mainRows), grid.left - 8, cursor?.[0]).map(
				({ i, ...name }) => ({
					...name,
					x: grid.left - 6,
					y: centreOf(grid, [i, 0])[1]
				})
			),
			columns: slanted ? kept(columns, labelledLines(columns.length, grid.dx), SLANTED_ROOM, cursor?.[1]) : []
		};
	});
</script>

{#snippet labels()}
	<g aria-hidden={hasCursor || handlers.ontoggle ? true : undefined}>
		{#each names.rows as name, i (i)}<Label {...name} />{/each}
		{#each names.columns as { i, ...name } (i)}
			<g transform="translate({centreOf(grid, [0, i])[0]} {bottom + 4}) rotate(-75)"><Label {...name} /></g>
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
