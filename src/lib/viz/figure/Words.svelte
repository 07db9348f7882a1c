<!-- Groups of words written out along one axis, each group with its mean. -->
<script module lang="ts">
	import { max, mean, scaleLinear, sort, sum, type ScaleLinear } from 'd3';
	import { clip, signed } from '$lib/format/numbers';
	import type { Table } from '../table';
	import Label from './Label.svelte';
	import { LINE, widthOf, wrap } from './text';

	export interface WordsChart {
		kind: 'words';
		groups: { label: string; colour: string; words: { text: string; value: number }[] }[];
		axis: string;
		/** What the two directions mean. */
		ends: [string, string];
		/** The axis covers at least this much on either side of zero. */
		least: number;
	}

	const [HEAD, LANE, MARGIN] = [22, 15, 10];

	interface Layout {
		x: ScaleLinear<number, number>;
		bands: { height: number; words: { text: string; value: number; lane: number; flipped: boolean }[] }[];
		halves: string[][];
		title: string[];
		/** Of the bands, and of the whole chart. */
		bottom: number;
		height: number;
	}

	function layOut({ groups, axis, ends, least }: WordsChart, width: number): Layout {
		const values = groups.flatMap(({ words }) => words.map(({ value }) => Math.abs(value)));
		const limit = Math.max(least, ...values);
		const x = scaleLinear([-limit, limit], [MARGIN, width - MARGIN]);
		const bands = groups.map((group) => {
			// Each word takes the first lane with room for it. At the right edge it is written left of its dot.
			const filled: number[] = [];
			const words = sort(group.words, ({ value }) => value).map(({ text: whole, value }) => {
				const text = clip(whole, 22);
				const size = widthOf(text) + 10;
				const flipped = x(value) + size > width;
				const start = x(value) - (flipped ? size : 5);
				const free = filled.findIndex((end) => end <= start);
				const lane = free < 0 ? filled.length : free;
				filled[lane] = start + size + 5;
				return { text, value, lane, flipped };
			});
			return { words, height: HEAD + filled.length * LANE + 12 };
		});
		const halves = ends.map((end, i) => wrap(i === 0 ? `← ${end}` : `${end} →`, width / 2 - 8, 3));
		const title = wrap(axis, width, 3);
		const bottom = sum(bands, ({ height }) => height);
		const below = 22 + (title.length + max(halves, (lines) => lines.length)!) * LINE;
		return { x, bands, halves, title, bottom, height: bottom + below };
	}

	export function wordsHeight(chart: WordsChart, width: number): number {
		return layOut(chart, width).height;
	}

	export function wordsTable({ groups, axis }: WordsChart): Table {
		return {
			columns: ['Word', 'Group', axis],
			rows: groups.flatMap(({ label, words }) =>
				words.map(({ text, value }) => [text, label, signed(value, 4)])
			)
		};
	}
</script>

<script lang="ts">
	const { chart, width }: { chart: WordsChart; width: number } = $props();
	const { x, bands, halves, title, bottom, height } = $derived(layOut(chart, width));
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
		<path d="M{centre} 5l5 6l-5 6l-5 -6z" fill={colour} />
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
{#each x.ticks(5).filter(Number.isInteger) as tick (tick)}
	<line x1={x(tick)} x2={x(tick)} y1={bottom - 4} y2={bottom} stroke="var(--ghost)" />
	<Label text={signed(tick, 0)} x={x(tick)} y={bottom + 9} anchor="middle" size={10} />
{/each}
{#each halves as lines, i (i)}
	<Label
		text={lines}
		x={i * width}
		y={bottom + 19 + (lines.length * LINE) / 2}
		anchor={i === 0 ? 'start' : 'end'}
		colour="var(--ink)"
		bold
	/>
{/each}
<Label text={title} x={width / 2} y={height - (title.length * LINE) / 2} anchor="middle" />
