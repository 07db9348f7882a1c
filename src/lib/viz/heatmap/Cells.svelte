<!-- A heatmap's cells as elements, which can carry a title and be buttons. They change at once: animating hundreds
of them takes a third of a core from the model. -->
<script lang="ts">
	import { ARROWS, type Cell, type Handlers } from '../frame';
	import { centreOf, estimateSize, scaleOfRow, type CellGrid, type HeatmapChart } from './heatmap';

	interface Props extends Handlers {
		chart: HeatmapChart;
		grid: CellGrid;
		rounded: boolean;
	}

	const { chart, grid: given, rounded, name, ontoggle, onpoint }: Props = $props();

	// Each part is derived alone, so that a new mark or callout does not redraw every cell.
	const { values, scale, apart, describe, markOf, isEstimate } = $derived(chart);
	const { left, top, dx, dy, cellWidth, cellHeight, split } = $derived(given);

	// One list and not a derived value for each cell, since a click would have to check thousands of those.
	const tiles = $derived(
		values.flatMap((line, row) =>
			line.flatMap((value, column) => {
				const estimate = isEstimate?.(row, column);
				if (typeof value !== 'number' && !estimate) return [];
				const side = Math.min(cellWidth, cellHeight);
				const [width, height] = estimate ? estimateSize({ cellWidth, cellHeight }) : [cellWidth, cellHeight];
				const own = scaleOfRow({ scale, apart }, row);
				const cell: Cell = [row, column];
				return {
					cell,
					key: cell.join(),
					name: describe(row, column),
					place: `translate(${centreOf({ left, top, dx, dy, split }, cell)})`,
					box: {
						x: -width / 2,
						y: -height / 2,
						width,
						height,
						rx: estimate ? height / 2 : rounded ? Math.min(3, side / 5) : 0
					},
					colour: own.colour(value ?? 0),
					strength: own.strength(value ?? 0).toFixed(3)
				};
			})
		)
	);

	const pressed = $derived(
		new Set(tiles.filter(({ cell }) => markOf?.(...cell) === 'cross').map(({ key }) => key))
	);

	let group: SVGGElement;
	let focused = $state.raw<Cell>([0, 0]);
	const tabStop = $derived(
		(focused[0] < values.length && focused[1] < values[0].length ? focused : [0, 0]).join()
	);

	function press(event: KeyboardEvent, [row, column]: Cell): void {
		const move = ARROWS[event.key];
		if (move) group.querySelector<SVGElement>(`[data-cell="${row + move[0]},${column + move[1]}"]`)?.focus();
		else if (event.key === 'Enter' || event.key === ' ') ontoggle!([row, column]);
		else return;
		event.preventDefault();
	}
</script>

{#snippet shape({ box, colour, strength }: (typeof tiles)[number])}
	<rect {...box} fill="var(--well)" />
	<rect class="shade" {...box} fill={colour} fill-opacity={strength} />
{/snippet}

<g
	bind:this={group}
	role={ontoggle && 'group'}
	aria-label={ontoggle && name}
	stroke={rounded ? 'var(--line)' : undefined}
	stroke-width="0.4"
	onpointerleave={() => onpoint?.()}
>
	{#if ontoggle}
		{#each tiles as tile (tile.key)}
			<g
				transform={tile.place}
				role="button"
				aria-label={tile.name}
				aria-pressed={pressed.has(tile.key)}
				data-cell={tile.key}
				tabindex={tile.key === tabStop ? 0 : -1}
				onclick={() => ontoggle(tile.cell)}
				onkeydown={(event) => press(event, tile.cell)}
				onpointerenter={() => onpoint?.(tile.cell)}
				onfocus={() => {
					focused = tile.cell;
					onpoint?.(focused);
				}}
				onblur={() => onpoint?.()}
			>
				<rect x={-dx / 2} y={-dy / 2} width={dx} height={dy} fill="transparent" stroke="none" />
				{@render shape(tile)}
			</g>
		{/each}
	{:else}
		{#each tiles as tile (tile.key)}
			<g transform={tile.place}><title>{tile.name}</title>{@render shape(tile)}</g>
		{/each}
	{/if}
</g>

<style>
	[role='button'] {
		outline: none;
		cursor: pointer;
	}
	[role='button']:hover .shade {
		stroke: var(--ink);
		stroke-width: 1.25;
	}
	[role='button']:focus-visible .shade {
		stroke: var(--first);
		stroke-width: 4;
	}
</style>
