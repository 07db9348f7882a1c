<!-- Bars on tracks of one length. An outline keeps an earlier value in view. -->
<script lang="ts">
	import { max } from 'd3';
	import type { Frame, Handlers } from '../frame';
	import Axis from '../parts/Axis.svelte';
	import Label from '../parts/Label.svelte';
	import { clipTo, FONT_SIZE, SERIF, TICK_SIZE, widthOf } from '../parts/text';
	import { layOutBars, TITLE_ROW, wordsOfBar, type Bar, type BarsChart } from './bars';

	const { chart, width, height, name }: { chart: BarsChart } & Frame & Handlers = $props();

	const [THICK, READING, TITLE, GAP] = [12, 13, 13.5, 8];
	const { groups, room, axis } = $derived(chart);
	const { left, track, pitch, tops, bottom } = $derived(layOutBars(chart, { width, height }));
	const lead = ({ reading }: Bar): number => widthOf(reading, READING) + 5;
	const longest = $derived(
		max(
			groups.flatMap(({ bars }) => bars),
			(bar) => lead(bar) + widthOf(bar.note ?? '')
		)!
	);
	const shrink = $derived(Math.min(1, (room - GAP) / longest));
</script>

{#if axis}
	<Axis
		ticks={axis.ticks.map(({ share, text }) => ({ at: left + share * track, text, isZero: true }))}
		edge={bottom + 1}
		reach={bottom - 2}
		caption={[{ text: axis.unit, x: left + track + 2 * GAP, y: 9, size: TICK_SIZE }]}
	/>
{/if}
{#each groups as { title, bars }, g (g)}
	{const heading = $derived(title ?? name)}
	<g
		transform="translate({left} {tops[g]})"
		role="img"
		aria-label="{heading ? `${heading}: ` : ''}{bars.map(wordsOfBar).join(', ')}"
	>
		{#if title}
			<g font-family={SERIF}>
				<Label
					text={clipTo(title, width - left, TITLE)}
					x={0}
					y={2 - TITLE_ROW / 2}
					size={TITLE}
					colour="var(--ink)"
					bold
				/>
			</g>
		{/if}
		{#each bars as bar, i (i)}
			{const { label, colour, share = 0, ghost, reading, note } = $derived(bar)}
			<g transform="translate(0 {(i + 0.5) * pitch})">
				{#if label}<Label text={clipTo(label, left - GAP)} x={-GAP} y={0} anchor="end" {colour} bold />{/if}
				<rect y={-THICK / 2} height={THICK} rx="2" width={track} fill="var(--well)" />
				<rect class="bar" y={-THICK / 2} height={THICK} rx="2" width={share * track} fill={colour} />
				{#if ghost !== undefined}
					<rect
						class="bar ghost"
						y={-THICK / 2 - 1.5}
						height={THICK + 3}
						rx="2"
						width={ghost * track}
						fill="none"
						stroke="var(--ink)"
						stroke-opacity="0.75"
						stroke-dasharray="2.5 2"
					/>
				{/if}
				<Label text={reading} x={track + GAP} y={0} size={shrink * READING} colour="var(--ink)" bold />
				{#if note}<Label
						text={note}
						x={track + GAP + shrink * lead(bar)}
						y={0.7}
						size={shrink * FONT_SIZE}
					/>{/if}
			</g>
		{/each}
	</g>
{/each}

<style>
	.bar {
		transition: width var(--move);
	}
</style>
