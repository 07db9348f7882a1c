<!-- What is drawn over a heatmap's cells: one path for each kind of mark. -->
<script lang="ts">
	import type { Cell } from '../frame';
	import { boxOf, centreOf, type CellGrid, type CellMark, type HeatmapChart } from './heatmap';

	const { chart, grid }: { chart: HeatmapChart; grid: CellGrid } = $props();

	/** From a cell's centre. A sign stands on a strong colour, and a glyph on any. */
	const STROKES: Record<Exclude<CellMark, 'void'>, ['dots' | 'glyphs' | 'signs', string]> = {
		dot: ['dots', 'h0'],
		cross: ['glyphs', 'm-3.5-3.5l7 7m0-7l-7 7'],
		wave: ['glyphs', 'm-4 1q2-5 4-1t4-1'],
		plus: ['signs', 'm-2.75 0h5.5m-2.75-2.75v5.5'],
		minus: ['signs', 'm-2.75 0h5.5']
	};

	const paths = $derived.by(() => {
		const { rows, columns, markOf, outlined } = chart;
		const paths = { voids: '', outlines: '', dots: '', glyphs: '', signs: '' };
		for (const row of markOf || outlined ? rows.keys() : []) {
			for (const column of columns.keys()) {
				const cell: Cell = [row, column];
				const mark = markOf?.(row, column);
				if (outlined?.(row, column)) paths.outlines += boxOf(grid, cell);
				if (mark === 'void') paths.voids += boxOf(grid, cell);
				else if (mark) paths[STROKES[mark][0]] += `M${centreOf(grid, cell)}${STROKES[mark][1]}`;
			}
		}
		return paths;
	});
</script>

{#snippet stroke(d: string, colour: string, width: number)}
	{#if d}<path {d} stroke={colour} stroke-width={width} />{/if}
{/snippet}

<g fill="none" stroke-linecap="round" stroke-linejoin="round" pointer-events="none">
	{#if paths.voids}<path d={paths.voids} fill="var(--ghost)" fill-opacity="0.35" />{/if}
	{@render stroke(paths.outlines, 'var(--ink)', 1.25)}
	{@render stroke(paths.dots, 'var(--ink)', 4)}
	{@render stroke(paths.signs, 'var(--panel)', 1.4)}
	{@render stroke(paths.glyphs, 'var(--panel)', 4)}
	{@render stroke(paths.glyphs, 'var(--ink)', 1.6)}
</g>
