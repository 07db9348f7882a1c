<!-- The price card's lines, drawn in a band above the caption. -->
<script lang="ts">
	import { sum } from 'd3';
	import { clip } from '$lib/format/numbers';
	import { leftInWords, worstLines } from '$lib/probes/harms/price-lines';
	import Label from '$lib/viz/parts/Label.svelte';
	import { widthOf } from '$lib/viz/parts/text';
	import { MARGIN, priceOn, type Slide } from '../../../talks/slide/slide';

	const { slide, width }: { slide: Slide; width: number } = $props();

	const [TOP, HEADING, SIZE] = [532, 112, 22];
	const lines = $derived(worstLines(priceOn(slide) ?? []));
	const busy = $derived(lines.some(({ lack }) => lack === 'pending'));
	const names = $derived(
		lines.map(({ kind, fate, label, title }) => (kind === 'answer' && fate ? clip(label, 17) : title))
	);
	// Each column is as wide as its name needs, so that a narrow slide keeps large type.
	const widths = $derived(names.map((name) => widthOf(name, SIZE) + SIZE));
	const stretch = $derived((width - 2 * MARGIN - HEADING) / sum(widths));
</script>

{#if lines.length > 0}
	<g role="status" aria-label="Price" aria-busy={busy}>
		<line x1={MARGIN} x2={width - MARGIN} y1={TOP} y2={TOP} stroke="var(--line)" stroke-width="2" />
		<Label text="The price" x={MARGIN} y={TOP + 20} size={22} colour="var(--ink)" bold />
		<Label text="What is left" x={MARGIN} y={TOP + 52} size={18} />
		{#each lines as line, i (line.kind)}
			{const x = $derived(MARGIN + HEADING + stretch * (sum(widths.slice(0, i)) + widths[i] / 2))}
			<Label text={names[i]} {x} y={TOP + 20} size={SIZE * Math.min(1, stretch)} anchor="middle" />
			<Label
				text={line.lack === 'pending' && slide.origin !== 'Live' ? 'not run' : leftInWords(line)}
				{x}
				y={TOP + 52}
				size={line.fate ? 32 : 22}
				anchor="middle"
				colour="var({line.fate === 'harmed' ? '--warn' : line.fate ? '--ink' : '--soft'})"
				bold={!!line.fate}
			/>
		{/each}
	</g>
{/if}
