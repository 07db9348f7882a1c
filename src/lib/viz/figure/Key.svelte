<!-- Names the series of a chart. Each has a shape as well as a colour. -->
<script module lang="ts">
	import { symbol, symbolCircle, symbolDiamond, symbolSquare, symbolTriangle } from 'd3';
	import Label from './Label.svelte';
	import { LINE, widthOf } from './text';

	export interface Series {
		label: string;
		colour: string;
		/** From 0 to 3. */
		shape: number;
	}

	const SHAPES = [symbolCircle, symbolDiamond, symbolSquare, symbolTriangle];

	export function markOf(shape: number, area = 64): string {
		return symbol(SHAPES[shape], area)()!;
	}

	function placesOf(series: Series[], width: number): { x: number; line: number }[] {
		let [end, line] = [0, 0];
		return series.map(({ label }) => {
			const size = widthOf(label) + 24;
			if (end > 0 && end + size > width) [end, line] = [0, line + 1];
			return { x: (end += size) - size, line };
		});
	}

	/** One series needs no key. */
	export function keyHeight(series: Series[], width: number): number {
		return series.length > 1 ? (placesOf(series, width).at(-1)!.line + 1) * (LINE + 2) + 4 : 0;
	}
</script>

<script lang="ts">
	const { series, width }: { series: Series[]; width: number } = $props();
</script>

{#each series.length > 1 ? placesOf(series, width) : [] as { x, line }, i (i)}
	{const y = $derived((line + 0.5) * (LINE + 2))}
	<path d={markOf(series[i].shape)} transform="translate({x + 5} {y})" fill={series[i].colour} />
	<Label text={series[i].label} x={x + 14} {y} />
{/each}
