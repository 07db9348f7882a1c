<!-- A title and a point to a line. A closing scene has a QR code too. Without an address that the audience can reach, the code holds the slide's words, which need no network. -->
<script lang="ts">
	import { range } from 'd3';
	import { qrOf } from '$lib/app/ui/share/qr';
	import Label from '$lib/viz/parts/Label.svelte';
	import { SERIF } from '$lib/viz/parts/text';
	import { fit, LEADING, wordsOf, type Fitted } from '../../../talks/slide/fit';
	import { MARGIN, type Slide } from '../../../talks/slide/slide';
	import Text from './Text.svelte';

	const { slide, width }: { slide: Slide; width: number } = $props();
	const { title, words = '' } = $derived(slide.scene);

	const [TOP, HIGH] = [230, 400];
	const closing = $derived(slide.scene.view === 'end');
	const side = $derived(!closing ? 0 : width > 1100 ? 400 : 350);
	const left = $derived(width - MARGIN - side);
	const qr = $derived(closing && qrOf(slide.address ?? `${title}\n${words}`));
	const points = $derived.by(() => {
		const lines = words.split('\n').filter((line) => line.trim());
		const set = (size: number): Fitted[] =>
			lines.map((line) => fit(wordsOf(line), left - MARGIN - 64, HIGH, size, size));
		const heightOf = (all: Fitted[]): number =>
			all.reduce((sum, { size, lines }) => sum + size * (LEADING * lines.length + 0.8), 0);
		const all = set(range(38, 12, -2).find((size) => heightOf(set(size)) <= HIGH + size) ?? 12);
		return all.map((text, i) => ({ text, y: TOP + heightOf(all.slice(0, i)) }));
	});
	const under = $derived(slide.address?.replace(/^https?:\/\/|\/$/g, '') ?? 'Scan to keep these words');
</script>

<g font-family={SERIF}>
	<g font-weight="650" role="heading" aria-level="2">
		<Text text={fit(wordsOf(title), (width - 2 * MARGIN) / 1.03, 120, 76, 36)} x={MARGIN} y={76} />
	</g>
	{#each points as { text, y }, i (i)}
		<rect
			x={MARGIN}
			y={y + 3}
			width="6"
			height={text.size * LEADING * text.lines.length - 6}
			rx="3"
			fill="var(--down)"
		/>
		<Text {text} x={MARGIN + 28} {y} />
	{/each}
</g>
{#if qr}
	<g
		transform="translate({left} {TOP - 28}) scale({side / qr.size})"
		role="img"
		aria-label="QR code: {under}"
	>
		<rect width={qr.size} height={qr.size} rx="1" fill="#fff" />
		<path d={qr.path} fill="#000" shape-rendering="crispEdges" />
	</g>
	{const { size, lines } = $derived(fit(wordsOf(under), side, 66, 26, 18))}
	<Label
		text={lines.map((line) => line.map(({ text }) => text).join(''))}
		x={left + side / 2}
		y={TOP + side + 6}
		{size}
		anchor="middle"
		colour="var(--ink)"
	/>
{/if}
