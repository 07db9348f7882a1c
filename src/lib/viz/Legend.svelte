<!-- A colour scale from end to end, with words at both. -->
<script lang="ts">
	import { range } from 'd3';
	import type { ColourScale } from './colour';

	const { scale, low, high }: { scale: ColourScale; low: string; high: string } = $props();

	const STEPS = 21;
	const values = $derived(
		range(STEPS).map((i) => scale.limit * (scale.negative ? (2 * i) / (STEPS - 1) - 1 : i / (STEPS - 1)))
	);
</script>

<span class="legend small soft">
	{low}
	<svg width={3 * STEPS} height="9" aria-hidden="true">
		<rect width={3 * STEPS} height="9" fill="var(--well)" />
		{#each values as value, i (i)}
			<rect x={3 * i} width="3" height="9" fill={scale.colour(value)} opacity={scale.strength(value)} />
		{/each}
	</svg>
	{high}
</span>

<style>
	.legend {
		display: inline-flex;
		align-items: center;
		gap: 6px;
		white-space: nowrap;
	}
</style>
