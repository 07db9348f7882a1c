<!-- A heatmap's cells as one path for each shade, since a quarter of a million elements would freeze the page. -->
<script lang="ts">
	import { boxOf, pillOf, scaleOfRow, type CellGrid, type HeatmapChart } from './heatmap';

	const { chart, grid }: { chart: HeatmapChart; grid: CellGrid } = $props();

	const LEVELS = 32;
	const { known, shades } = $derived.by(() => {
		const shades: Record<string, Record<number, string>> = {};
		let known = '';
		chart.values.forEach((line, row) => {
			const scale = scaleOfRow(chart, row);
			const estimates = line.map((_, column) => chart.isEstimate?.(row, column));
			// Cells that touch share one background.
			const joined =
				grid.cellWidth === grid.dx && line.every((value, i) => typeof value === 'number' && !estimates[i]);
			if (joined && line.length > 0) known += boxOf(grid, [row, 0], line.length);
			line.forEach((value, column) => {
				if (typeof value !== 'number' && !estimates[column]) return;
				const outline = estimates[column] ? pillOf : boxOf;
				if (!joined) known += outline(grid, [row, column]);
				const level = Math.round(LEVELS * scale.strength(value ?? 0));
				if (level === 0) return;
				const paths = (shades[scale.colour(value!)] ??= {});
				paths[level] = (paths[level] ?? '') + outline(grid, [row, column]);
			});
		});
		return { known, shades };
	});
</script>

<path d={known} fill="var(--well)" />
{#each Object.entries(shades) as [colour, paths] (colour)}
	{#each Object.entries(paths) as [level, d] (level)}
		<path {d} fill={colour} fill-opacity={Number(level) / LEVELS} />
	{/each}
{/each}
