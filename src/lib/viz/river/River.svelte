<!-- Words down the side, layers across, and bands as wide as their shares. -->
<script lang="ts">
	import type { Frame, Handlers } from '../frame';
	import Axis from '../parts/Axis.svelte';
	import Label from '../parts/Label.svelte';
	import { clipTo, SERIF, TICK_SIZE, widthOf } from '../parts/text';
	import Bridges from './Bridges.svelte';
	import { layOutRiver, WORD_SIZE, type Strand } from './layout';
	import type { RiverChart } from './river';

	const { chart, width, height, name, onbridge, onbridgepoint }: { chart: RiverChart } & Frame & Handlers =
		$props();

	const { left, right, bottom, unit, rows, strands, bridges, ticks } = $derived(
		layOutRiver(chart, { width, height })
	);
	const colours = $derived(chart.series.map(({ colour }) => colour));
	const mouth = $derived(rows.find(({ lanes }) => lanes.includes(chart.mouth.lane)) ?? rows.at(-1)!);
	const bridgeOf = $derived(
		new Map(bridges.flatMap((bridge) => bridge.strands.map(({ key }) => [key, bridge])))
	);
	let pointed = $state<string>();

	function opacityOf({ key }: Strand): number {
		const own = bridgeOf.get(key)?.key;
		if (bridges.some((bridge) => bridge.key === pointed)) return own === pointed ? 0.9 : 0.18;
		return own ? 0.6 : 0.22;
	}
</script>

{#each rows as { label, second, aside, kept, y, lanes } (lanes[0])}
	{const room = $derived(left - 10)}
	<line
		x1={left}
		x2={right}
		y1={y}
		y2={y}
		stroke="var(--line)"
		stroke-dasharray={aside ? '1 3' : undefined}
	/>
	{#if aside}
		<Label text={clipTo(label, room, TICK_SIZE)} x={left - 8} {y} anchor="end" size={TICK_SIZE} />
	{:else if second === undefined}
		<g font-family={SERIF}>
			<Label
				text={clipTo(label, room, WORD_SIZE)}
				x={left - 8}
				{y}
				anchor="end"
				size={WORD_SIZE}
				colour="var(--ink)"
				bold={kept}
			/>
		</g>
	{:else}
		{const other = $derived(
			clipTo(second, Math.max(room / 2, room - widthOf(label, WORD_SIZE)) - 6, WORD_SIZE)
		)}
		<text
			x={left - 8}
			y={y + 0.35 * WORD_SIZE}
			text-anchor="end"
			font-family={SERIF}
			font-size={WORD_SIZE}
			font-weight="600"
			style="dominant-baseline: auto"
		>
			<tspan style="fill: {colours[0]}">
				{clipTo(label, room - widthOf(other, WORD_SIZE) - 6, WORD_SIZE)}
			</tspan><tspan font-weight="400" style="fill: var(--soft)">/</tspan><tspan style="fill: {colours[1]}">
				{other}
			</tspan>
		</text>
	{/if}
{/each}
<g class={{ flowing: onbridge }} fill="none">
	{#each strands as strand (strand.key)}
		{const { path, share, was = 0 } = $derived(strand)}
		{#if Math.abs(was) * unit > Math.abs(share) * unit + 1}
			<path d={path} stroke="var(--ghost)" stroke-opacity="0.22" stroke-width={Math.abs(was) * unit} />
		{/if}
		<path
			d={path}
			stroke={colours[share < 0 ? 1 : 0]}
			stroke-opacity={opacityOf(strand)}
			stroke-width={Math.abs(share) * unit}
		/>
	{/each}
	{#each rows as { bands, ghost, lanes } (lanes[0])}
		{#each bands as band, side (side)}<path d={band} fill={colours[side]} fill-opacity="0.92" />{/each}
		{#if ghost}<path
				d={ghost}
				stroke="var(--ink)"
				stroke-opacity="0.55"
				stroke-width="0.8"
				stroke-dasharray="2 2"
			/>{/if}
	{/each}
</g>
<Label
	text={chart.mouth.text}
	x={right + 10}
	y={Math.min(mouth.y, bottom - 10)}
	size={WORD_SIZE}
	colour="var(--ink)"
	bold
/>
<Axis
	{ticks}
	edge={bottom}
	caption={[{ text: 'layer', x: left - 8, y: 9, anchor: 'end', size: TICK_SIZE }]}
/>
<Bridges {chart} {bridges} {unit} {name} {onbridge} {onbridgepoint} bind:pointed />

<style>
	path {
		transition:
			d var(--move),
			stroke-width var(--move),
			stroke-opacity 120ms;
	}
	@media (prefers-reduced-motion: no-preference) {
		.flowing {
			animation: flow 1.6s cubic-bezier(0.4, 0, 0.6, 1);
		}
	}
	@keyframes flow {
		from {
			clip-path: inset(-20px 100% -20px 0);
		}
		to {
			clip-path: inset(-20px 0 -20px 0);
		}
	}
</style>
