<!-- Rows on one axis, each with its points, their mean and its interval. -->
<script module lang="ts">
	import { extent, max, scaleLinear, sum } from 'd3';
	import { signed } from '$lib/format/numbers';
	import type { Table } from '../table';
	import Label from './Label.svelte';
	import { LINE, widthOf, wrap } from './text';

	export interface ForestRow {
		label: string;
		colour: string;
		points?: { value: number; title: string; onpick?: () => void }[];
		estimate?: { mean: number; interval?: [number, number] };
		/** A value to compare with, drawn as a ring. */
		ghost?: number;
	}

	export interface ForestChart {
		kind: 'forest';
		rows: ForestRow[];
		axis: string;
		/** What the two directions mean. */
		ends?: [string, string];
		/** The axis covers at least this, so that noise does not fill it. */
		least: [number, number];
		format?: (value: number) => string;
	}

	/** Beyond this, a row's points are one path without titles: that many elements would freeze the page. */
	const MAX_ELEMENTS = 600;

	/** From this width on, the intervals are written out. */
	const WIDE = 520;

	interface Layout {
		left: number;
		/** Of the rows, and of the whole chart. */
		bottom: number;
		height: number;
		heights: number[];
		/** The rest are wrapped into lines. */
		labels: string[][];
		halves: string[][];
		title: string[];
	}

	function layOut({ rows, axis, ends }: ForestChart, width: number): Layout {
		const room = Math.min(0.32 * width, max(rows, ({ label }) => widthOf(label)) ?? 0);
		const labels = rows.map(({ label }) => wrap(label, room, 4));
		const heights = rows.map(({ points }, i) => Math.max(points ? 58 : 22, labels[i].length * LINE + 8));
		const bottom = sum(heights);
		const halves =
			ends?.map((end, i) =>
				wrap(
					i === 0 ? `←\u00a0${end}` : `${end}\u00a0→`,
					(width > WIDE ? width - room - 164 : width) / 2 - 8,
					3
				)
			) ?? [];
		const title = wrap(axis, width, 3);
		const below = 22 + (title.length + (max(halves, (lines) => lines.length) ?? 0)) * LINE;
		return { left: room + 14, labels, heights, bottom, halves, title, height: bottom + below };
	}

	export function forestHeight(chart: ForestChart, width: number): number {
		return layOut(chart, width).height;
	}

	/** The means first, then every point. */
	export function forestTable({ rows, axis, format = signed }: ForestChart): Table {
		const means = rows.flatMap(({ label, estimate, ghost }) => {
			const interval = estimate?.interval?.map((end) => format(end)).join(' to ');
			const notes = [interval && `interval ${interval}`, ghost !== undefined && `ring at ${format(ghost)}`];
			return estimate ? [[label, format(estimate.mean), notes.filter(Boolean).join('; ')]] : [];
		});
		const points = rows.flatMap(({ label, points = [] }) =>
			points.map(({ value, title }) => [`${label}: one point`, format(value), title])
		);
		return { columns: ['Row', axis, 'Detail'], rows: [...means, ...points] };
	}
</script>

<script lang="ts">
	const { chart, width }: { chart: ForestChart; width: number } = $props();

	const { left, labels, heights, bottom, halves, title } = $derived(layOut(chart, width));
	const format = $derived(chart.format ?? signed);
	const wide = $derived(width > WIDE);
	const right = $derived(width - (wide ? 150 : 48));
	const values = $derived(
		chart.rows.flatMap(({ points = [], estimate, ghost }) =>
			points.map(({ value }) => value).concat(estimate?.mean ?? [], estimate?.interval ?? [], ghost ?? [])
		)
	);
	const x = $derived(scaleLinear(extent(values.concat(chart.least)) as number[], [left, right]).nice());
	const ticks = $derived(x.ticks(Math.max(3, (right - left) / 70)));
	const digits = $derived(Math.max(0, -Math.floor(Math.log10(ticks[1] - ticks[0]) + 1e-9)));

	/** The golden ratio spreads any number of points evenly, and the same way each time. */
	const lane = (i: number): number => 8 + 28 * ((0.5 + i * 0.618034) % 1);
</script>

{#each ticks as tick (tick)}
	<line x1={x(tick)} x2={x(tick)} y2={bottom} stroke={tick === 0 ? 'var(--ghost)' : 'var(--well)'} />
	<Label
		text={chart.format?.(tick) ?? signed(tick, digits)}
		x={x(tick)}
		y={bottom + 9}
		anchor="middle"
		size={10}
	/>
{/each}
{#each chart.rows as { colour, points, estimate, ghost }, r (r)}
	{const middle = $derived(heights[r] / 2)}
	{const y = $derived(points ? 47 : middle)}
	<g transform="translate(0 {sum(heights.slice(0, r))})">
		<Label text={labels[r]} x={0} y={middle} colour="var(--ink)" />
		{#if points && points.length > MAX_ELEMENTS}
			<path
				d={points.map(({ value }, i) => `M${x(value).toFixed(1)} ${lane(i).toFixed(1)}h.1`).join('')}
				stroke={colour}
				stroke-width="2"
				stroke-linecap="round"
				opacity="0.5"
			/>
		{:else}
			{#each points ?? [] as { value, title, onpick }, i (i)}
				<!-- The keyboard reaches the same cases through the list beside the chart. -->
				<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
				<circle
					cx={x(value)}
					cy={lane(i)}
					r={points!.length > 80 ? 2.5 : 3.5}
					fill={colour}
					fill-opacity="0.55"
					cursor={onpick && 'pointer'}
					onclick={onpick}
				>
					<title>{title}</title>
				</circle>
			{/each}
		{/if}
		{#if ghost !== undefined}<circle cx={x(ghost)} cy={y} r="4" fill="none" stroke="var(--ghost)" />{/if}
		{#if estimate}
			{const { mean, interval } = $derived(estimate)}
			{#if interval}
				<line x1={x(interval[0])} x2={x(interval[1])} y1={y} y2={y} stroke={colour} stroke-width="2.5" />
			{/if}
			<path d="M{x(mean)} {y - 6}l5 6l-5 6l-5 -6z" fill={colour} stroke="var(--panel)" />
			<Label text={format(mean)} x={right + 48} y={middle} anchor="end" colour="var(--ink)" bold />
			{#if interval && wide}
				<Label text="{format(interval[0])} to {format(interval[1])}" x={width} y={middle} anchor="end" />
			{/if}
		{/if}
	</g>
{/each}
<Label
	text={title}
	x={Math.min(Math.max((left + right) / 2, widthOf(title[0]) / 2), width - widthOf(title[0]) / 2)}
	y={bottom + 20 + (title.length * LINE) / 2}
	anchor="middle"
	colour="var(--ink)"
/>
{#each halves as lines, i (i)}
	<Label
		text={lines}
		x={wide ? [left, right][i] : i * width}
		y={bottom + 22 + (title.length + lines.length / 2) * LINE}
		anchor={i === 0 ? 'start' : 'end'}
	/>
{/each}
