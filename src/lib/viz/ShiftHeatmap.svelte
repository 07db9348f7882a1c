<!-- A few rows of numbers, each cell coloured by its own measure and labelled with its value. -->
<script lang="ts">
	import { scaleBand } from 'd3';
	import type { ColourScale } from './colour';
	import { clip } from './format';

	interface Props {
		name: string;
		rows: { label: string; cells: { text: string; value: number }[] }[];
		/** Headings over pairs of columns. */
		sections: string[];
		columns: { label: string; colour: string }[];
		scale: ColourScale;
	}

	const { name, rows, sections, columns, scale }: Props = $props();

	const [LEFT, TOP, LINE] = [96, 32, 17];
	let width = $state(0);
	const section = $derived(scaleBand([...sections.keys()], [LEFT, Math.max(LEFT, width)]).paddingInner(0.06));
	const cellWidth = $derived(section.bandwidth() / 2);
	const x = (column: number): number => section(Math.floor(column / 2))! + (column % 2) * cellWidth;
</script>

<div bind:clientWidth={width}>
	<svg role="table" aria-label={name} {width} height={TOP + LINE * rows.length} text-anchor="middle">
		{#each sections as title, i (i)}
			<text x={x(2 * i + 1)} y="6" aria-hidden="true">{title}</text>
		{/each}
		<g role="row">
			<text role="columnheader" aria-label="token"></text>
			{#each columns as { label, colour }, i (i)}
				<text
					role="columnheader"
					aria-label="{label}, {sections[Math.floor(i / 2)]}"
					x={x(i) + cellWidth / 2}
					y="22"
					style:fill={colour}
					font-weight="600"
				>
					{clip(label, 11)}
				</text>
			{/each}
		</g>
		{#each rows as { label, cells }, row (label)}
			<g role="row" style:transform="translateY({TOP + row * LINE}px)">
				<text role="rowheader" x={LEFT - 8} y={LINE / 2} text-anchor="end" class="ink">
					{clip(label, 14)}
				</text>
				{#each cells as { text, value }, i (i)}
					{const box = $derived({ x: x(i), width: Math.max(0, cellWidth - 1), height: LINE - 1, rx: 2 })}
					<rect {...box} fill="var(--well)" />
					<rect {...box} fill={scale.colour(value)} style:opacity={0.55 * scale.strength(value)} />
					<text role="cell" x={x(i) + cellWidth / 2} y={LINE / 2} class="ink">{text}</text>
				{/each}
			</g>
		{/each}
	</svg>
</div>

<style>
	g,
	rect {
		transition:
			transform var(--move),
			opacity var(--move);
	}
	.ink {
		fill: var(--ink);
	}
</style>
