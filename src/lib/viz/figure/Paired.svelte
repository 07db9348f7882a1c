<!-- Rows on one axis, each with a dot and an interval for every series, joined so that a change reads as a slope. -->
<script module lang="ts">
	import { extent, max, scaleLinear, sum } from 'd3';
	import type { Table } from '../table';
	import Key, { keyHeight, markOf, type Series } from './Key.svelte';
	import Label from './Label.svelte';
	import { LINE, widthOf, wrap } from './text';

	export interface PairedChart {
		kind: 'paired';
		series: Series[];
		/** `marks` are in the order of the series. */
		rows: { label: string; marks: ({ value: number; interval?: [number, number] } | undefined)[] }[];
		axis: string;
		/** The axis covers at least this, so that noise does not fill it. */
		least: [number, number];
		format: (value: number) => string;
		/** Dashed lines, such as "no preference". One that belongs to a series crosses only that series' lanes. */
		lines: { value: number; label: string; series?: number }[];
	}

	const [LANE, PADDING, VALUES] = [14, 12, 46];

	function layOut(
		{ rows, series, axis, lines }: PairedChart,
		width: number
	): { left: number; top: number; bottom: number; labels: string[][]; heights: number[]; title: string[] } {
		const room = Math.min(0.32 * width, max(rows, ({ label }) => widthOf(label)) ?? 0);
		const labels = rows.map(({ label }) => wrap(label, room, 4));
		const heights = labels.map(({ length }) => Math.max(series.length * LANE, length * LINE) + PADDING);
		const top = keyHeight(series, width) + (lines.length > 0 ? LINE : 0);
		return { left: room + 14, top, bottom: top + sum(heights), labels, heights, title: wrap(axis, width, 3) };
	}

	export function pairedHeight(chart: PairedChart, width: number): number {
		const { bottom, title } = layOut(chart, width);
		return bottom + 22 + title.length * LINE;
	}

	export function pairedTable({ series, rows, axis, format, lines }: PairedChart): Table {
		const cells = rows.map(({ label, marks }) => [
			label,
			...marks.map((mark) =>
				mark
					? format(mark.value) +
						(mark.interval ? ` (${mark.interval.map((end) => format(end)).join(' to ')})` : '')
					: ''
			)
		]);
		const references = [...new Set(lines.map(({ label }) => label))].map((label) => [
			`Line: ${label}`,
			...series.map((_, i) => {
				const line = lines.find((each) => each.label === label && (each.series ?? i) === i);
				return line ? format(line.value) : '';
			})
		]);
		return { columns: [axis, ...series.map(({ label }) => label)], rows: [...cells, ...references] };
	}
</script>

<script lang="ts">
	const { chart, width }: { chart: PairedChart; width: number } = $props();

	const { series, rows, lines, format } = $derived(chart);
	const { left, top, bottom, labels, heights, title } = $derived(layOut(chart, width));
	const right = $derived(width - VALUES - 8);
	const values = $derived(
		rows.flatMap(({ marks }) => marks.flatMap((mark) => (mark ? [mark.value, ...(mark.interval ?? [])] : [])))
	);
	const x = $derived(scaleLinear(extent([...values, ...chart.least]) as number[], [left, right]).nice());
	const lane = (row: number, i: number): number =>
		top + sum(heights.slice(0, row)) + heights[row] / 2 + (i - (series.length - 1) / 2) * LANE;
</script>

<Key {series} {width} />
{#each x.ticks(Math.max(2, (right - left) / 80)) as tick (tick)}
	<line x1={x(tick)} x2={x(tick)} y1={top} y2={bottom} stroke="var(--well)" />
	<Label text={format(tick)} x={x(tick)} y={bottom + 9} anchor="middle" size={10} />
{/each}
{#each lines as { value, label, series: own }, i (i)}
	<path
		d={own === undefined || series.length === 1
			? `M${x(value)} ${top}V${bottom}`
			: rows.map((_, row) => `M${x(value)} ${lane(row, own) - LANE / 2}v${LANE}`).join('')}
		stroke={own === undefined ? 'var(--ghost)' : series[own].colour}
		stroke-dasharray="3 2"
	/>
	{#if i === 0}
		<Label
			text={label}
			x={Math.max(x(value), widthOf(label, 10) / 2)}
			y={top - LINE / 2}
			anchor="middle"
			size={10}
		/>
	{/if}
{/each}
{#each rows as { marks }, row (row)}
	<Label text={labels[row]} x={0} y={lane(row, (series.length - 1) / 2)} colour="var(--ink)" />
	{#if marks[0] && marks[1]}
		<line
			x1={x(marks[0].value)}
			x2={x(marks[1].value)}
			y1={lane(row, 0)}
			y2={lane(row, 1)}
			stroke="var(--ghost)"
		/>
	{/if}
	{#each marks as mark, i (i)}
		{#if mark}
			{const { colour, shape } = $derived(series[i])}
			{const y = $derived(lane(row, i))}
			{#if mark.interval}
				<line
					x1={x(mark.interval[0])}
					x2={x(mark.interval[1])}
					y1={y}
					y2={y}
					stroke={colour}
					stroke-width="2"
					stroke-opacity="0.5"
				/>
			{/if}
			<path
				d={markOf(shape)}
				transform="translate({x(mark.value)} {y})"
				fill={colour}
				stroke="var(--panel)"
			/>
			<Label text={format(mark.value)} x={width} {y} anchor="end" {colour} />
		{/if}
	{/each}
{/each}
<Label
	text={title}
	x={width / 2}
	y={bottom + 20 + (title.length * LINE) / 2}
	anchor="middle"
	colour="var(--ink)"
/>
