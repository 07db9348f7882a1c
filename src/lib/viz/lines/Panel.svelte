<!-- One plot of a line chart. -->
<script lang="ts">
	import { area, extent, interpolateNumber, line, max, quantize, scaleLinear, scaleSqrt } from 'd3';
	import { signed } from '$lib/format/numbers';
	import { ARROWS, clampIndex, pointerShares, type Frame, type Handlers } from '../frame';
	import { stepTicks, TICK_ROW, ticksOf } from '../parts/axis';
	import Axis from '../parts/Axis.svelte';
	import { symbolOf } from '../parts/key';
	import Key from '../parts/Key.svelte';
	import Label from '../parts/Label.svelte';
	import { clipTo } from '../parts/text';
	import { PANEL_GAP, type LinePanel, type LinesChart } from './lines';

	const {
		chart,
		panel,
		width,
		height,
		name,
		onstep
	}: { chart: LinesChart; panel: LinePanel } & Required<Frame> & Handlers = $props();

	const LEFT = 42;
	const { across, chosen, series } = $derived(chart);
	const { title, lines, least, format = signed } = $derived(panel);
	const [steps, span] = $derived(Array.isArray(across) ? [across, undefined] : [[], across]);
	const [top, bottom] = $derived([title ? (series ? 24 : 37) : 6, height - TICK_ROW - PANEL_GAP]);
	const x = $derived(scaleLinear(span?.domain ?? [0, steps.length - 1], [LEFT + 6, width - 18]));
	const ticks = $derived(
		span
			? quantize(interpolateNumber(...span.domain), 3).map((value) => ({
					at: x(value),
					text: span.format(value)
				}))
			: stepTicks(steps, x(0), x(1) - x(0) || width)
	);
	const all = $derived(
		lines.flatMap(({ values, band = [] }) => [...values, ...band.flatMap((ends) => ends ?? [])])
	);
	const count = $derived(bottom - top > 200 ? 4 : span ? 2 : 3);
	const y = $derived(scaleLinear(extent([...all, ...least]) as number[], [bottom, top]).nice(count));

	const most = $derived(max(chart.panels.flatMap(({ lines }) => lines.flatMap(({ counts = [] }) => counts))));
	const areaOf = $derived(scaleSqrt([0, most ?? 1], [6, 90]));
	const entries = $derived(
		lines.flatMap(({ label, colour, dashed }) =>
			label && !series ? { label: clipTo(label, width / lines.length - 30), colour, dashed } : []
		)
	);

	function press(event: KeyboardEvent): void {
		const [, move] = ARROWS[event.key] ?? [];
		if (move) onstep!(clampIndex(chosen! + move, steps.length));
	}
</script>

{#if title}
	<Label text={clipTo(title, 0.92 * width)} x={0} y={8} colour="var(--ink)" bold />
	<g transform="translate(0 15)"><Key {entries} /></g>
{/if}
<Axis ticks={ticksOf(y, count, panel)} edge={LEFT} reach={width - 12} vertical />
<Axis {ticks} edge={bottom} />
{#if span?.diagonal}
	<path
		d="M{span.domain.map((end) => [x(end), y(end)]).join('L')}"
		stroke="var(--ghost)"
		stroke-dasharray="3 2"
	/>
{/if}
{#if chosen !== undefined}
	<path d="M{x(chosen)} {top - 4}V{bottom}" stroke="var(--soft)" stroke-dasharray="2 3" />
{/if}
{#each lines as { colour, shape, values, at, counts, band, dashed }, n (n)}
	{const xOf = (_: unknown, i: number): number => x(at?.[i] ?? i)}
	{#if band}
		<path
			d={area<[number, number] | undefined>(
				xOf,
				(ends) => y(ends![0]),
				(ends) => y(ends![1])
			).defined(Boolean)(band)}
			fill={colour}
			fill-opacity="0.15"
		/>
	{/if}
	<!-- Where marks have a size, they matter more than the line between them. -->
	<path
		d={line<number>(xOf, (value) => y(value))(values)}
		fill="none"
		stroke={colour}
		stroke-width={dashed || counts ? 1 : 1.75}
		stroke-opacity={counts && 0.5}
		stroke-dasharray={dashed ? '3 3' : undefined}
		stroke-linejoin="round"
	/>
	{#each dashed ? [] : values as value, i (i)}
		<path
			d={symbolOf(shape, counts ? areaOf(counts[i]) : i === chosen ? 50 : 18)}
			transform="translate({xOf(value, i)} {y(value)})"
			fill={colour}
		>
			<title>{steps[i] ?? span?.format(at![i])}: {format(value)}</title>
		</path>
	{/each}
{/each}
{#if onstep && chosen !== undefined}
	<rect
		role="slider"
		aria-label={name}
		aria-valuemin="0"
		aria-valuemax={steps.length - 1}
		aria-valuenow={chosen}
		aria-valuetext="{steps[chosen]}: {format(lines.at(-1)!.values[chosen])}"
		tabindex="0"
		{width}
		{height}
		fill="transparent"
		onkeydown={press}
		onpointermove={(event) =>
			onstep(clampIndex(Math.round(x.invert(width * pointerShares(event)[1])), steps.length))}
	/>
{/if}
