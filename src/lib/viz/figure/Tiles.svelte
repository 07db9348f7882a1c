<!-- A small heatmap with its colour scale. -->
<script module lang="ts">
	import { max, range } from 'd3';
	import { clip, signed } from '$lib/format/numbers';
	import type { ColourScale } from '../colour';
	import { gridTable, type Table } from '../table';
	import Label from './Label.svelte';
	import { widthOf } from './text';

	export interface TilesChart {
		kind: 'tiles';
		/** As `[row][column]`. Nothing is drawn where a value is missing. */
		values: (number | undefined)[][];
		rows: string[];
		/** Short, such as numbers. */
		columns: string[];
		axis: string;
		scale: ColourScale;
		/** What the colour measures. */
		unit: string;
		/** For the scale's ends and the table, where values are not signed numbers. */
		format?: (value: number) => string;
		describe(row: number, column: number): string;
		outlined?(row: number, column: number): boolean;
	}

	const ROW = 16;
	const STEPS = 21;

	export function tilesHeight({ rows }: TilesChart): number {
		return rows.length * ROW + 66;
	}

	export function tilesTable(chart: TilesChart): Table {
		return gridTable(
			chart.axis,
			chart,
			(value, row, column) =>
				(chart.format?.(value) ?? signed(value, 3)) + (chart.outlined?.(row, column) ? ' (outlined)' : '')
		);
	}
</script>

<script lang="ts">
	const { chart, width }: { chart: TilesChart; width: number } = $props();

	const { values, columns, scale } = $derived(chart);
	const rows = $derived(chart.rows.map((label) => clip(label, 16)));
	const left = $derived(max(rows, (label) => widthOf(label))! + 10);
	const step = $derived(Math.min(44, (width - left) / columns.length));
	const bottom = $derived(rows.length * ROW);
	const every = $derived([1, 2, 5, 10].find((n) => n * step >= 18) ?? 20);
	const low = $derived(scale.negative ? -scale.limit : 0);
	const format = $derived(chart.format ?? ((value: number) => signed(value, 1)));
	/** Where the colour scale begins, after its first label. */
	const key = $derived(Math.max(30, widthOf(format(low)) + 6));
</script>

{#snippet tile(value: number, x: number, y: number, width: number, height: number)}
	<rect {x} {y} {width} {height} fill="var(--well)" />
	<rect {x} {y} {width} {height} fill={scale.colour(value)} fill-opacity={scale.strength(value).toFixed(3)} />
{/snippet}

{#each values as line, row (row)}
	<Label text={rows[row]} x={left - 6} y={(row + 0.5) * ROW} anchor="end" />
	{#each line as value, column (column)}
		{const [x, y] = $derived([left + column * step, row * ROW])}
		{#if value !== undefined}
			<g>
				<title>{chart.describe(row, column)}</title>
				{@render tile(value, x, y, step - 1, ROW - 1)}
				{#if chart.outlined?.(row, column)}
					<rect x={x + 0.5} y={y + 0.5} width={step - 2} height={ROW - 2} fill="none" stroke="var(--ink)" />
				{/if}
			</g>
		{/if}
	{/each}
{/each}
{#each range(0, columns.length, every) as column (column)}
	<Label text={columns[column]} x={left + (column + 0.5) * step} y={bottom + 9} anchor="middle" size={10} />
{/each}
<Label
	text={chart.axis}
	x={left + (columns.length * step) / 2}
	y={bottom + 24}
	anchor="middle"
	colour="var(--ink)"
/>
<Label text={chart.unit} x={0} y={bottom + 42} />
<Label text={format(low)} x={0} y={bottom + 57} />
{#each range(STEPS) as i (i)}
	{@render tile(low + (i * (scale.limit - low)) / (STEPS - 1), key + 4 * i, bottom + 52, 4, 10)}
{/each}
<Label text="{format(scale.limit)} or beyond" x={key + 6 + 4 * STEPS} y={bottom + 57} />
