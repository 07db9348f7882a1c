<!-- Says what a chart's colours and shapes stand for. -->
<script lang="ts">
	import { range } from 'd3';
	import { layOutKey, RAMP_WIDTH, symbolOf, type KeyEntry } from './key';
	import Label from './Label.svelte';
	import { widthOf } from './text';

	const { entries, width = Infinity }: { entries: KeyEntry[]; width?: number } = $props();

	const STEP = 3;
	const shares = range(0, RAMP_WIDTH, STEP).map((x) => x / (RAMP_WIDTH - STEP));
</script>

{#each layOutKey(entries, width) as { entry, x, y }, i (i)}
	{#if typeof entry === 'string'}
		<Label text={entry} {x} {y} />
	{:else if 'scale' in entry}
		{const { scale, low, high } = $derived(entry)}
		<g transform="translate({x + widthOf(low) + 6} {y})">
			<Label text={low} x={-6} y={0} anchor="end" />
			<rect y="-4.5" width={RAMP_WIDTH} height="9" fill="var(--well)" />
			{#each shares as share, n (n)}
				{const value = $derived(scale.limit * (scale.negative ? 2 * share - 1 : share))}
				<rect
					x={STEP * n}
					y="-4.5"
					width={STEP}
					height="9"
					fill={scale.colour(value)}
					fill-opacity={scale.strength(value).toFixed(3)}
					shape-rendering="crispEdges"
				/>
			{/each}
			<Label text={high} x={RAMP_WIDTH + 6} y={0} />
		</g>
	{:else}
		{#if entry.dashed}
			<path d="M{x} {y}h10" stroke={entry.colour} stroke-dasharray="2 2" />
		{:else}
			<path d={symbolOf(entry.shape)} transform="translate({x + 5} {y})" fill={entry.colour} />
		{/if}
		<Label text={entry.label} x={x + 14} {y} />
	{/if}
{/each}
