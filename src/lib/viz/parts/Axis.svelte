<!-- Ticks with their grid lines, and the words under them. -->
<script lang="ts">
	import type { Tick } from './axis';
	import Label from './Label.svelte';
	import { TICK_SIZE, type PlacedText } from './text';

	interface Props {
		ticks: Tick[];
		/** Where the ticks are written: the plot's bottom edge, or for a vertical axis its left. */
		edge: number;
		/** Where the grid lines end. Without it there are none. */
		reach?: number;
		vertical?: boolean;
		caption?: PlacedText[];
	}

	const { ticks, edge, reach, vertical, caption = [] }: Props = $props();
</script>

{#each ticks as { at, text, isZero }, i (i)}
	{#if reach !== undefined}
		<line
			x1={vertical ? edge : at}
			x2={vertical ? reach : at}
			y1={vertical ? at : edge}
			y2={vertical ? at : reach}
			stroke={isZero ? 'var(--ghost)' : 'var(--line)'}
			stroke-opacity={isZero ? 1 : 0.5}
		/>
	{/if}
	{#if vertical}
		<Label {text} x={edge - 5} y={at} anchor="end" size={TICK_SIZE} />
	{:else}
		<Label {text} x={at} y={edge + 9} anchor="middle" size={TICK_SIZE} />
	{/if}
{/each}
{#each caption as words, i (i)}<Label {...words} y={edge + words.y} />{/each}
