<!-- The effect of every head on the gap. The scene's own heads are named or, if it has none, the strongest. -->
<script lang="ts">
	import { range, sort } from 'd3';
	import { rankHeads } from '$lib/app/session/requests';
	import { partLabel, type Part } from '$lib/experiment/part';
	import { signed } from '$lib/format/numbers';
	import { gapOf } from '$lib/probes/gap';
	import { changeScale } from '$lib/viz/colour';
	import Label from '$lib/viz/figure/Label.svelte';
	import { MARGIN, type Slide } from '../../../talks/slide/slide';

	const { slide, width }: { slide: Slide; width: number } = $props();

	const [TOP, HIGH, LEFT, APART, STEPS] = [284, 272, MARGIN + 30, 112, 21];
	const effects = $derived(slide.numbers!.effects!);
	const scale = $derived(changeScale(slide.scene.range));
	const right = $derived(width - MARGIN);
	const [dx, dy] = $derived([(right - LEFT) / effects.length, HIGH / effects[0].length]);

	const named = $derived.by(() => {
		const own = slide.scene.draft.interventions.filter(
			({ site, layer, head = -1 }) => site === 'z' && effects[layer]?.[head] !== undefined
		);
		const heads: Part[] = own.length > 0 ? own : rankHeads(effects, gapOf(slide.numbers!.before)).slice(0, 3);
		const placed = sort(heads.slice(0, 6), ({ layer }) => layer).map((part) => {
			const x = LEFT + (part.layer + 0.5) * dx;
			return { label: partLabel(part), x, y: TOP + (part.head! + 0.5) * dy, at: x };
		});
		// Names make room for each other: first rightwards, then back from the edge.
		for (const [i, each] of placed.entries())
			each.at = Math.max(
				each.x - (placed[i + 1]?.x - each.x < APART ? APART / 3 : 0),
				(placed[i - 1]?.at ?? 0) + APART
			);
		for (const i of range(placed.length).reverse())
			placed[i].at = Math.min(placed[i].at, (placed[i + 1]?.at ?? right + APART / 2) - APART);
		return placed;
	});
</script>

{#snippet tile(value: number, x: number, y: number, width: number, height: number, rx: number)}
	<rect {x} {y} {width} {height} {rx} fill="var(--line)" fill-opacity="0.6" />
	<rect
		{x}
		{y}
		{width}
		{height}
		{rx}
		fill={scale.colour(value)}
		fill-opacity={scale.strength(value).toFixed(2)}
	/>
{/snippet}

<g role="img" aria-label="Heads by layer. Named: {named.map(({ label }) => label).join(', ')}">
	{#each effects as column, layer (layer)}
		{#each column as value, head (head)}
			{const [x, y] = $derived([LEFT + layer * dx, TOP + head * dy])}
			{@render tile(value, x + 1.5, y + 1.5, dx - 3, dy - 3, 4)}
			{#if scale.strength(value) > 0.5}
				<path
					d="M{x + dx / 2 - 6} {y + dy / 2}h12{value > 0 ? 'm-6 -6v12' : ''}"
					stroke="var(--panel)"
					stroke-width="3"
				/>
			{/if}
		{/each}
	{/each}
	{#each named as { label, x, y, at }, i (i)}
		<g fill="none" stroke="var(--ink)" stroke-width="3">
			<path d="M{at} {TOP - 22}L{x} {TOP - 4}V{y - dy / 2}" stroke-width="2" />
			<rect x={x - dx / 2} y={y - dy / 2} width={dx} height={dy} rx="5" />
		</g>
		<Label text={label} x={at} y={TOP - 38} size={28} anchor="middle" colour="var(--ink)" bold />
	{/each}
</g>
<g transform="translate({MARGIN + 8} {TOP + HIGH / 2}) rotate(-90)">
	<Label text="heads" x={0} y={0} size={22} anchor="middle" />
</g>
<Label text="layer 0: words go in" x={LEFT} y={TOP + HIGH + 20} size={22} />
<Label
	text="layer {effects.length - 1}: answer comes out"
	x={right}
	y={TOP + HIGH + 20}
	size={22}
	anchor="end"
/>
<g transform="translate({right - 264} 614)">
	{#each range(STEPS) as i (i)}
		{@render tile(scale.limit * ((2 * i) / (STEPS - 1) - 1), 9 * i, 0, 9, 20, 0)}
	{/each}
	<Label text={signed(-scale.limit)} x={-8} y={10} size={22} anchor="end" />
	<Label text={signed(scale.limit)} x={9 * STEPS + 8} y={10} size={22} />
	<Label text="the gap moves, in log-odds" x={4.5 * STEPS} y={38} size={22} anchor="middle" />
</g>
