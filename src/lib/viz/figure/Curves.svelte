<!-- Small line charts over the same steps. -->
<script module lang="ts">
	import { area, extent, line, scaleLinear, scalePoint } from 'd3';
	import { clip } from '$lib/format/numbers';
	import type { Table } from '../table';
	import Label from './Label.svelte';
	import { LINE, widthOf, wrap } from './text';

	export interface CurvePanel {
		title: string;
		series: { label?: string; colour: string; values: number[]; band?: ([number, number] | undefined)[] }[];
		/** The axis covers at least this, so that noise does not fill it. */
		least: [number, number];
		format: (value: number) => string;
	}

	export interface CurvesChart {
		kind: 'curves';
		steps: string[];
		axis: string;
		panels: CurvePanel[];
		/** The step to point out. */
		chosen?: number;
	}

	const [PANEL, TOP, BOTTOM, LEFT] = [150, 36, 26, 42];

	function columnsOf({ panels }: CurvesChart, width: number): number {
		const rows = Math.ceil(panels.length / (width > 860 ? 4 : 2));
		return Math.ceil(panels.length / rows);
	}

	export function curvesHeight(chart: CurvesChart, width: number): number {
		return (
			Math.ceil(chart.panels.length / columnsOf(chart, width)) * PANEL +
			wrap(chart.axis, width, 2).length * LINE
		);
	}

	export function curvesTable({ steps, axis, panels }: CurvesChart): Table {
		const lines = panels.flatMap((panel) => panel.series.map((line) => ({ ...panel, ...line })));
		return {
			columns: [axis, ...lines.map(({ title, label }) => (label ? `${title}: ${label}` : title))],
			rows: steps.map((step, i) => [
				step,
				...lines.map(({ values, band, format }) => {
					if (!Number.isFinite(values[i])) return '';
					return (
						format(values[i]) + (band?.[i] ? ` (${band[i].map((end) => format(end)).join(' to ')})` : '')
					);
				})
			])
		};
	}
</script>

<script lang="ts">
	const { chart, width }: { chart: CurvesChart; width: number } = $props();

	const { steps, panels, chosen } = $derived(chart);
	const columns = $derived(columnsOf(chart, width));
	const room = $derived(width / columns);
	const point = $derived(scalePoint([...steps.keys()], [LEFT + 6, room - 12]));
	const x = (step: number): number => point(step)!;
	const every = $derived(Math.ceil((widthOf(steps.at(-1)!) + 6) / point.step()));
</script>

{#each panels as { title, series, least, format }, p (p)}
	{const all = $derived(
		series.flatMap(({ values, band = [] }) => [...values, ...band.flatMap((b) => b ?? [])])
	)}
	{const y = $derived(scaleLinear(extent([...all, ...least]) as number[], [PANEL - BOTTOM, TOP]).nice(3))}
	<g transform="translate({(p % columns) * room} {Math.floor(p / columns) * PANEL})">
		<Label text={clip(title, Math.floor(room / widthOf('n')))} x={0} y={8} colour="var(--ink)" bold />
		{#each y.ticks(3) as tick (tick)}
			<line
				x1={LEFT}
				x2={room - 8}
				y1={y(tick)}
				y2={y(tick)}
				stroke={tick === 0 ? 'var(--ghost)' : 'var(--well)'}
			/>
			<Label text={format(tick)} x={LEFT - 5} y={y(tick)} anchor="end" size={10} />
		{/each}
		{#if chosen !== undefined}
			<line
				x1={x(chosen)}
				x2={x(chosen)}
				y1={TOP - 4}
				y2={PANEL - BOTTOM}
				stroke="var(--ink)"
				stroke-dasharray="2 3"
			/>
		{/if}
		{#each steps as step, i (i)}
			{#if i % every === 0}<Label
					text={step}
					x={x(i)}
					y={PANEL - BOTTOM + 10}
					anchor="middle"
					size={10}
				/>{/if}
		{/each}
		{#each series as { label, colour, values, band }, s (s)}
			{#if label}
				{const share = $derived((room - 8) / series.length)}
				<Label
					text={clip(`● ${label}`, Math.floor(share / widthOf('n', 10)))}
					x={s * share}
					y={22}
					{colour}
					size={10}
				/>
			{/if}
			{#if band}
				<path
					d={area<[number, number] | undefined>(
						(_, i) => x(i),
						(ends) => y(ends![0]),
						(ends) => y(ends![1])
					).defined(Boolean)(band)}
					fill={colour}
					fill-opacity="0.15"
				/>
			{/if}
			<path
				d={line<number>(
					(_, i) => x(i),
					(value) => y(value)
				)(values)}
				fill="none"
				stroke={colour}
				stroke-width="1.75"
				stroke-linejoin="round"
			/>
			{#each values as value, i (i)}
				<circle cx={x(i)} cy={y(value)} r={i === chosen ? 4 : 2.5} fill={colour}>
					<title>{steps[i]}: {format(value)}</title>
				</circle>
			{/each}
		{/each}
	</g>
{/each}
<Label
	text={wrap(chart.axis, width, 2)}
	x={width / 2}
	y={curvesHeight(chart, width) - 1 - (wrap(chart.axis, width, 2).length * LINE) / 2}
	anchor="middle"
	colour="var(--ink)"
/>
