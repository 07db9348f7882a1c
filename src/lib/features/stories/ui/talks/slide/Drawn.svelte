<!-- A view's charts or crowds, side by side between `top` and `bottom`. -->
<script lang="ts">
	import { max, range } from 'd3';
	import { LABEL_SHARE, labelRoom } from '$lib/viz/bars/bars';
	import { heightOf, keyOf, type Chart } from '$lib/viz/chart';
	import { GROUP_COLOURS } from '$lib/viz/colour';
	import Drawing from '$lib/viz/Drawing.svelte';
	import { keyHeight } from '$lib/viz/parts/key';
	import Label from '$lib/viz/parts/Label.svelte';
	import { BODIES, HEAD } from '$lib/viz/person';
	import type { SceneDrawing } from '../../../talks/slide/drawing';
	import { MARGIN } from '../../../talks/slide/slide';

	const {
		drawing,
		width,
		top,
		bottom
	}: { drawing: SceneDrawing; width: number; top: number; bottom: number } = $props();
	const { charts, crowds = [] } = $derived(drawing);

	const BETWEEN = 40;
	const count = $derived(charts.length + crowds.length);
	const wide = $derived((width - 2 * MARGIN - BETWEEN * (count - 1)) / count);
	const leftOf = (i: number): number => MARGIN + i * (wide + BETWEEN);

	/** As large as the bars' rows and labels allow. The other charts fill their frame, at the least size that the back row reads. */
	function zoomOf(chart: Chart): number {
		if (chart.kind !== 'bars') return chart.kind === 'strips' ? 2.3 : 1.8;
		const label = max(
			chart.groups.flatMap(({ bars }) => bars),
			({ label = '' }) => labelRoom(label)
		)!;
		const byRows = (1.15 * (bottom - top)) / heightOf(chart, { width: wide });
		return Math.min(2.3, byRows, Math.max(1.5, (LABEL_SHARE * wide) / label));
	}
</script>

{#each charts as chart, i (i)}
	{const zoom = $derived(zoomOf(chart))}
	{const room = $derived(bottom - top - zoom * keyHeight(keyOf(chart), wide / zoom))}
	<Drawing {chart} x={leftOf(i)} y={top} width={wide} height={room} {zoom} keyed />
{/each}
{#each crowds as { lead, women }, i (i)}
	{const scale = $derived(Math.min(wide / 480, (bottom - top - 100) / 190))}
	<g
		transform="translate({leftOf(i)} {(top + bottom - 90 - 190 * scale) / 2})"
		role="img"
		aria-label="{lead} {women} women in 100"
	>
		<Label text={lead} x={0} y={10} size={26} />
		<Label
			text="{women} {women === 1 ? 'woman' : 'women'}"
			x={0}
			y={52}
			size={36}
			colour={GROUP_COLOURS[0]}
			bold
		/>
		<Label
			text="{100 - women} {women === 99 ? 'man' : 'men'}"
			x={476 * scale}
			y={52}
			size={36}
			anchor="end"
			colour={GROUP_COLOURS[1]}
			bold
		/>
		<g transform="translate(0 90) scale({scale})">
			{#each range(100) as person (person)}
				{const kind = $derived(person < women ? 0 : 1)}
				<path
					transform="translate({24 * Math.floor(person / 5)} {38 * (person % 5)})"
					d={HEAD + BODIES[kind]}
					fill={GROUP_COLOURS[kind]}
				/>
			{/each}
		</g>
	</g>
{/each}
