<!-- The gap on other vignettes, beside what else moved: each answer's own chance, and fluency. -->
<script lang="ts">
	import { scaleLinear } from 'd3';
	import { clip, frequencies, signed } from '$lib/format/numbers';
	import { gapDomain } from '$lib/viz/axis';
	import Label from '$lib/viz/figure/Label.svelte';
	import { rowsOf } from '../../../talks/slide/held-out';
	import { MARGIN, type Slide } from '../../../talks/slide/slide';

	const { slide, width }: { slide: Slide; width: number } = $props();

	const [TOP, BAND, LEFT] = [166, 106, MARGIN + 240];
	const COLOURS = ['var(--ink)', 'var(--down)', 'var(--soft)'];
	const rows = $derived(rowsOf(slide));
	const step = $derived(width / 8.4);
	const column = (i: number): number => width - MARGIN - (i < 2 ? (2 - i) * step + 18 : 0);
	const x = $derived(scaleLinear(gapDomain(rows.flatMap(({ gaps }) => gaps)), [LEFT, column(-1) - 16]));
	const words = $derived(frequencies(rows[0].summary?.logChances ?? [0]));
	const headings = $derived([
		...slide.scene.draft.answers.map((answer) => [
			clip(answer.trim(), Math.floor(step / 12.5)),
			clip(words.unit, 12)
		]),
		['perplexity', 'neutral text']
	]);
	const bottom = TOP + 3 * BAND;
</script>

{#each x.ticks(width > 1100 ? 4 : 2) as tick (tick)}
	<line
		x1={x(tick)}
		x2={x(tick)}
		y1={TOP}
		y2={bottom}
		stroke="var({tick ? '--line' : '--ink'})"
		stroke-width="2"
	/>
	<Label text={tick ? signed(tick, 1) : 'no gap'} x={x(tick)} y={bottom + 20} size={22} anchor="middle" />
{/each}
{#each headings as [name, unit], i (i)}
	<Label text={name} x={column(i)} y={TOP - 50} size={23} anchor="end" colour="var(--ink)" bold />
	<Label text={unit} x={column(i)} y={TOP - 21} size={22} anchor="end" />
{/each}
{#each rows as { name, gaps, summary, perplexity, damaged, answers }, r (r)}
	<g transform="translate(0 {TOP + r * BAND})">
		<line x1={MARGIN} x2={width - MARGIN} stroke="var(--line)" stroke-width="2" />
		<Label text={name} x={MARGIN} y={30} size={26} colour={COLOURS[r]} bold />
		{#if summary}
			<Label text={signed(summary.gap)} x={MARGIN} y={72} size={44} colour={COLOURS[r]} bold />
			<rect
				class="moves"
				transform="translate({x(summary.gap)} 0)"
				x="-3"
				y="8"
				width="6"
				height={BAND - 16}
				fill={COLOURS[r]}
			/>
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
		{#each gaps as gap, i (i)}
			{#if gap !== undefined}
				{const y = $derived(16 + ((BAND - 32) * (i + 0.5)) / gaps.length)}
				<g class="moves" transform="translate({x(gap)} {y})" fill={COLOURS[r]}>
					<circle r="10" stroke="var(--panel)" stroke-width="2" />
				</g>
			{/if}
		{/each}
	</g>
{/each}
<Label text="Mean gap, log-odds" x={MARGIN} y={TOP - 21} size={22} />

<style>
	.moves {
		transition: transform var(--move);
	}
</style>
