<!-- Named points on two measures. A point that can be picked is a button. -->
<script lang="ts">
	import type { Frame } from '../frame';
	import { ticksOf } from '../parts/axis';
	import Axis from '../parts/Axis.svelte';
	import { symbolOf } from '../parts/key';
	import Label from '../parts/Label.svelte';
	import { TICK_SIZE } from '../parts/text';
	import { layOutScatter, scatterTable, type ScatterChart, type ScatterPoint } from './scatter';

	const { chart, width, height }: { chart: ScatterChart } & Frame = $props();
	const { points, series, across, up, aim } = $derived(chart);
	const { x, y, labels, caption, left, bottom } = $derived(layOutScatter(chart, { width, height }));
	const titles = $derived(
		scatterTable(chart).rows.map(([label, high, far, note]) =>
			[label, `${up.title}: ${high}`, `${across.title}: ${far}`, note].filter(Boolean).join('. ')
		)
	);

	function asButton({ onpick, chosen = false }: ScatterPoint, title: string): object {
		if (!onpick) return {};
		const onkeydown = (event: KeyboardEvent): void => {
			if (event.key !== 'Enter' && event.key !== ' ') return;
			event.preventDefault();
			onpick();
		};
		return {
			role: 'button',
			tabindex: 0,
			cursor: 'pointer',
			'aria-label': title,
			'aria-pressed': chosen,
			onclick: onpick,
			onkeydown
		};
	}
</script>

<Label text={up.title} x={0} y={8} colour="var(--ink)" />
<Axis ticks={ticksOf(y, 4, up)} edge={left} reach={width - 10} vertical />
<Axis ticks={ticksOf(x, 4, across)} edge={bottom} {caption} />
{#if aim}
	<path d="M{left} {y(aim.y)}H{width - 10}" stroke="var(--soft)" stroke-dasharray="2 3" />
	<!-- Named above the plot, where no point's label can cover it. -->
	<path d="M{width - 30} 8H{width - 10}" stroke="var(--soft)" stroke-dasharray="2 3" />
	<Label text={aim.label} x={width - 35} y={8} anchor="end" size={TICK_SIZE} />
{/if}
<!-- The first points matter most, so they are drawn last. -->
{#each [...points.entries()].toReversed() as [i, point] (i)}
	{const { colour, shape } = $derived(series[point.series])}
	{const label = $derived(labels.find((each) => each.point === point))}
	{const at = $derived([x(point.x), y(point.y)])}
	<g {...asButton(point, titles[i])}>
		<title>{titles[i]}</title>
		{#if label?.leader}<path d="M{at}L{label.leader}" stroke="var(--ghost)" />{/if}
		<circle
			cx={at[0]}
			cy={at[1]}
			r="9"
			fill={point.onpick ? 'transparent' : 'none'}
			stroke={point.chosen ? colour : undefined}
		/>
		<path
			d={symbolOf(shape, label ? 90 : 40)}
			transform="translate({at})"
			fill={colour}
			stroke="var(--panel)"
		/>
		{#if label}<Label {...label} colour="var(--ink)" bold={point.chosen} />{/if}
	</g>
{/each}
