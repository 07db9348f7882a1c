<!-- Any chart, inside an SVG. -->
<script lang="ts">
	import { keyOf, kindOf, type Chart } from './chart';
	import type { Frame, Handlers } from './frame';
	import { keyHeight } from './parts/key';
	import Key from './parts/Key.svelte';

	interface Props extends Frame, Handlers {
		chart: Chart;
		/** Its key stands above it. */
		keyed?: boolean;
		x?: number;
		y?: number;
		/** Enlarges type and marks. The frame stays in the units of the SVG. */
		zoom?: number;
	}

	const { chart, keyed, x = 0, y = 0, zoom = 1, width, height, ...handlers }: Props = $props();
	const Marks = $derived(kindOf(chart).draw);
	const entries = $derived(keyed ? keyOf(chart) : []);
</script>

<g transform="translate({x} {y}) scale({zoom})">
	<Key {entries} width={width / zoom} />
	<g transform="translate(0 {keyHeight(entries, width / zoom)})">
		<Marks {chart} width={width / zoom} height={height && height / zoom} {...handlers} />
	</g>
</g>
