<!-- A figure that explains itself outside the page: title, chart, legend, model and n. -->
<script lang="ts">
	import { kindOf, type Figure } from './figure';
	import Label from './Label.svelte';
	import { MILLIMETRES_A_UNIT } from './standalone';
	import { FONT_SIZE, LINE, wrap } from './text';

	const { figure, width }: { figure: Figure; width: number } = $props();

	const [MARGIN, TITLE, NOTE] = [6, 12, 9.5];
	const inner = $derived(width - 2 * MARGIN);
	const { draw: Chart, heightOf } = $derived(kindOf(figure.chart));
	const title = $derived(wrap(figure.title, 0.94 * inner, 4, TITLE));
	const notes = $derived([figure.legend, figure.source].flatMap((text) => wrap(text, inner, 12, NOTE)));
	const top = $derived(MARGIN + (title.length * LINE * TITLE) / FONT_SIZE);
	const below = $derived(top + 16 + heightOf(figure.chart, inner));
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
	<g transform="translate({MARGIN} {top + 8})"><Chart chart={figure.chart} width={inner} /></g>
	<Label text={notes} x={MARGIN} y={(below + height - MARGIN) / 2} size={NOTE} />
</svg>
