<!-- Groups of words written out along one axis, each group with its mean. -->
<script lang="ts">
	import { mean, sum } from 'd3';
	import { clip, signed } from '$lib/format/numbers';
	import { ticksOf } from '../parts/axis';
	import Axis from '../parts/Axis.svelte';
	import { symbolOf } from '../parts/key';
	import Label from '../parts/Label.svelte';
	import { widthOf } from '../parts/text';
	import { HEAD, LANE, layOutWords, type WordsChart } from './words';

	const { chart, width }: { chart: WordsChart; width: number } = $props();
	const { x, bands, caption, bottom } = $derived(layOutWords(chart, { width }));
</script>

{#each chart.groups as { label, colour, words }, g (g)}
	{const centre = $derived(x(mean(words, ({ value }) => value)!))}
	<!-- The label points away from the middle, if there is room. -->
	{const fits = $derived(widthOf(label) + 14 < Math.min(centre, width - centre))}
	{const leftwards = $derived(fits ? centre < width / 2 : centre > width / 2)}
	{const band = $derived(bands[g])}
	<g transform="translate(0 {sum(bands.slice(0, g), (each) => each.height)})">
		<rect {width} height={band.height - 4} rx="6" fill={colour} fill-opacity="0.07" />
		<line x1={centre} x2={centre} y1="12" y2={band.height - 4} stroke={colour} stroke-opacity="0.4" />
		<path d={symbolOf('diamond')} transform="translate({centre} 11)" fill={colour} />
		<Label
			text={clip(label, 26)}
			x={centre + (leftwards ? -10 : 10)}
			y={11}
			anchor={leftwards ? 'end' : 'start'}
			{colour}
			bold
		/>
		{#each band.words as { text, value, lane, flipped }, i (i)}
			{const y = $derived(HEAD + (lane + 0.5) * LANE)}
			<circle cx={x(value)} cy={y} r="3" fill={colour}><title>{text}: {signed(value)}</title></circle>
			<Label
				{text}
				x={x(value) + (flipped ? -6 : 6)}
				{y}
				anchor={flipped ? 'end' : 'start'}
				colour="var(--ink)"
			/>
		{/each}
	</g>
{/each}
<Axis ticks={ticksOf(x, 5, {})} edge={bottom} reach={bottom - 4} {caption} />
