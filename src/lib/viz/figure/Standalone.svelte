<!-- A figure that explains itself outside the page: title, chart, legend, model and n. -->
<script lang="ts">
	import { heightOf } from '../chart';
	import Drawing from '../Drawing.svelte';
	import Label from '../parts/Label.svelte';
	import { FONT_SIZE, LINE, wrap } from '../parts/text';
	import type { Figure } from './figure';
	import { MILLIMETRES_A_UNIT } from './standalone';

	const { figure, width }: { figure: Figure; width: number } = $props();

	const [MARGIN, TITLE, NOTE] = [6, 12, 9.5];
	const inner = $derived(width - 2 * MARGIN);
	const title = $derived(figure.title ? wrap(figure.title, 0.94 * inner, 4, TITLE) : []);
	const notes = $derived(
		[figure.legend, figure.source].filter(Boolean).flatMap((text) => wrap(text, inner, 12, NOTE))
	);
	const top = $derived(MARGIN + (title.length * LINE * TITLE) / FONT_SIZE);
	const below = $derived(top + 16 + heightOf(figure.chart, { width: inner }, true));
	const height = $derived(Math.ceil(below + (notes.length * LINE * NOTE) / FONT_SIZE + MARGIN));
</script>

<svg
	xmlns="http://www.w3.org/2000/svg"
	viewBox="0 0 {width} {height}"
	width="{width * MILLIMETRES_A_UNIT}mm"
	height="{height * MILLIMETRES_A_UNIT}mm"
	font-family="Helvetica, Arial, sans-serif"
>
	<title>{figure.title}</title>
	<rect {width} {height} fill="var(--panel)" />
	<Label text={title} x={MARGIN} y={(MARGIN + top) / 2} size={TITLE} colour="var(--ink)" bold />
	<Drawing chart={figure.chart} x={MARGIN} y={top + 8} width={inner} keyed />
	<Label text={notes} x={MARGIN} y={(below + height - MARGIN) / 2} size={NOTE} />
</svg>
