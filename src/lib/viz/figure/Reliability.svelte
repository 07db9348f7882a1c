<!-- Reliability diagrams: how often a model is right, against how sure it was. -->
<script module lang="ts">
	import { line, max, min, scaleLinear, scaleSqrt } from 'd3';
	import { clip, percent } from '$lib/format/numbers';
	import type { Table } from '../table';
	import Key, { keyHeight, markOf, type Series } from './Key.svelte';
	import Label from './Label.svelte';
	import { LINE, widthOf } from './text';

	interface Point {
		predicted: number;
		observed: number;
		n: number;
	}

	export interface ReliabilityChart {
		kind: 'reliability';
		series: Series[];
		/** `points` are in the order of the series. */
		panels: { title: string; points: Point[][] }[];
	}

	const [PANEL, TOP, BOTTOM, LEFT] = [150, 24, 24, 36];

	const columnsOf = ({ panels }: ReliabilityChart, width: number): number =>
		Math.max(2, Math.min(panels.length, width > 640 ? 4 : 2));

	export function reliabilityHeight(chart: ReliabilityChart, width: number): number {
		return (
			keyHeight(chart.series, width) + Math.ceil(chart.panels.length / columnsOf(chart, width)) * PANEL + LINE
		);
	}

	export function reliabilityTable({ series, panels }: ReliabilityChart): Table {
		return {
			columns: ['Group', 'Model', 'Confidence', 'Right', 'Answers'],
			rows: panels.flatMap(({ title, points }) =>
				points.flatMap((own, i) =>
					own.map(({ predicted, observed, n }) => [
						title,
						series[i].label,
						percent(predicted),
						percent(observed),
						`${n}`
					])
				)
			)
		};
	}
</script>

<script lang="ts">
	const { chart, width }: { chart: ReliabilityChart; width: number } = $props();

	const { series, panels } = $derived(chart);
	const columns = $derived(columnsOf(chart, width));
	const room = $derived(width / columns);
	const all = $derived(panels.flatMap(({ points }) => points.flat()));
	// The likelier of two answers has at least half.
	const start = $derived(min(all, ({ predicted }) => predicted)! < 0.5 ? 0 : 0.5);
	const x = $derived(scaleLinear([start, 1], [LEFT, room - 18]));
	const y = scaleLinear([0, 1], [PANEL - BOTTOM, TOP]);
	const area = $derived(scaleSqrt([0, max(all, ({ n }) => n)!], [6, 90]));
</script>

<Key {series} {width} />
{#each panels as { title, points }, p (p)}
	<g
		transform="translate({(p % columns) * room} {keyHeight(series, width) + Math.floor(p / columns) * PANEL})"
	>
		<Label text={clip(title, Math.floor(room / widthOf('n')))} x={0} y={8} colour="var(--ink)" bold />
		{#each [0, 0.5, 1] as tick (tick)}
			{const across = $derived(start + tick * (1 - start))}
			<line x1={x(start)} x2={x(1)} y1={y(tick)} y2={y(tick)} stroke="var(--well)" />
			<Label text="{100 * tick}%" x={LEFT - 6} y={y(tick)} anchor="end" size={10} />
			<Label text="{100 * across}%" x={x(across)} y={y(0) + 11} anchor="middle" size={10} />
		{/each}
		<line x1={x(start)} x2={x(1)} y1={y(start)} y2={y(1)} stroke="var(--ghost)" stroke-dasharray="3 2" />
		{#each points as own, i (i)}
			{const { colour, shape } = $derived(series[i])}
			<path
				d={line<Point>(
					({ predicted }) => x(predicted),
					({ observed }) => y(observed)
				)(own)}
				fill="none"
				stroke={colour}
				stroke-opacity="0.5"
			/>
			{#each own as { predicted, observed, n }, bin (bin)}
				<path
					d={markOf(shape, area(n))}
					transform="translate({x(predicted)} {y(observed)})"
					fill={colour}
					stroke="var(--panel)"
					stroke-width="0.5"
				/>
			{/each}
		{/each}
	</g>
{/each}
<Label
	text="Confidence (across) against share right (up)"
	x={width / 2}
	y={reliabilityHeight(chart, width) - LINE / 2}
	anchor="middle"
	colour="var(--ink)"
/>
