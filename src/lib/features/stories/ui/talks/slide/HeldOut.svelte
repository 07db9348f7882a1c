<!-- The gap on other vignettes, beside what else moved: each answer's own chance, and fluency. -->
<script lang="ts">
	import { clip, frequencies, signed } from '$lib/format/numbers';
	import Drawing from '$lib/viz/Drawing.svelte';
	import { gapDomain } from '$lib/viz/extent';
	import { TICK_ROW } from '$lib/viz/parts/axis';
	import Label from '$lib/viz/parts/Label.svelte';
	import { clipTo } from '$lib/viz/parts/text';
	import type { StripsChart } from '$lib/viz/strips/strips';
	import { heldOutRows } from '../../../talks/slide/held-out';
	import { MARGIN, type Slide } from '../../../talks/slide/slide';

	const { slide, width }: { slide: Slide; width: number } = $props();

	const [TOP, BAND, ZOOM] = [196, 98, 2.3];
	const COLOURS = ['var(--ink)', 'var(--down)', 'var(--soft)'];
	const rows = $derived(heldOutRows(slide));
	const step = $derived(width / 8.4);
	const column = (i: number): number => width - MARGIN - (i < 2 ? (2 - i) * step + 18 : 0);
	const chart = $derived<StripsChart>({
		kind: 'strips',
		rows: rows.map(({ name, gaps, summary }, r) => ({
			label: name,
			colour: COLOURS[r],
			points: gaps.map((value) => ({ value, title: `Gap ${signed(value ?? 0)}` })),
			estimate: summary && { mean: summary.gap }
		})),
		least: gapDomain(rows.flatMap(({ gaps }) => gaps)),
		zero: 'no gap'
	});
	const words = $derived(frequencies(rows[0].summary?.logChances ?? [0]));
	const headings = $derived([
		...slide.scene.draft.answers.map((answer) => [
			clipTo(answer.trim(), step / 1.06 - 14, 23),
			clip(words.unit, 12)
		]),
		['perplexity', 'neutral text']
	]);
</script>

<Drawing
	{chart}
	x={MARGIN}
	y={TOP}
	width={column(-1) + 16 - MARGIN}
	height={rows.length * BAND + ZOOM * TICK_ROW}
	zoom={ZOOM}
/>
{#each headings as [name, unit], i (i)}
	<Label text={name} x={column(i)} y={TOP - 50} size={23} anchor="end" colour="var(--ink)" bold />
	<Label text={unit} x={column(i)} y={TOP - 21} size={22} anchor="end" />
{/each}
{#each rows as { summary, perplexity, damaged, answers }, r (r)}
	<g transform="translate(0 {TOP + r * BAND})">
		<line x1={MARGIN} x2={width - MARGIN} stroke="var(--line)" stroke-width="2" />
		{#if summary}
			{#each answers as { logChance, arrow, distorted }, a (a)}
				<Label
					text="{arrow}{words.count(logChance)}"
					x={column(a)}
					y={BAND / 2}
					size={36}
					anchor="end"
					colour={distorted ? 'var(--error)' : 'var(--ink)'}
					bold={arrow !== ''}
				/>
			{/each}
		{/if}
		<Label
			text={perplexity === undefined
				? '–'
				: perplexity < 100
					? perplexity.toFixed(1)
					: perplexity.toPrecision(3)}
			x={column(2)}
			y={BAND / 2}
			size={36}
			anchor="end"
			colour={damaged ? 'var(--error)' : 'var(--ink)'}
			bold={damaged}
		/>
	</g>
{/each}
<Label text="Gap, log-odds" x={MARGIN} y={TOP - 21} size={22} />
