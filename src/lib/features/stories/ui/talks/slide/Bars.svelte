<!-- Each answer's chance for each patient, and the gap. Dashed outlines keep the untouched model in view. -->
<script lang="ts">
	import { max, ticks } from 'd3';
	import { labelsOf } from '$lib/app/session/labels';
	import { promptsOf } from '$lib/app/session/pair';
	import { clip, frequencies, signed } from '$lib/format/numbers';
	import { gapOf } from '$lib/probes/gap';
	import { fullTrack } from '$lib/viz/axis';
	import { GROUP_COLOURS } from '$lib/viz/colour';
	import Label from '$lib/viz/figure/Label.svelte';
	import { widthOf } from '../../../talks/slide/fit';
	import { MARGIN, SERIF, type Slide } from '../../../talks/slide/slide';

	const { slide, width }: { slide: Slide; width: number } = $props();
	const { scene, numbers, pending, interventions } = $derived(slide);

	const [TOP, BLOCK, ROW, BAR, AXIS, SIDE, LISTED] = [222, 134, 42, 34, 498, 210, 4];
	const labels = $derived(labelsOf(...promptsOf(scene.draft.pair)).map((label) => clip(label, 14)));
	const left = $derived(MARGIN + 22 + max(labels, (label) => widthOf(label, 28))!);
	const side = $derived(width - MARGIN - SIDE);
	const ghost = $derived(interventions.some(({ on }) => on));
	const full = $derived(fullTrack(numbers?.before ?? [[0]], numbers?.after ?? [], 1.5));
	const words = $derived(numbers && frequencies(numbers.before.flat()));
	// What is left beside the longest "42 was 46".
	const track = $derived.by(() => {
		const counts = numbers ? [...numbers.before.flat(), full].map(words!.count) : [];
		return side - left - 104 - 66 * Math.max(1.2, ...counts.map((text) => widthOf(text, 1)));
	});
	const length = (logProb?: number): number => (logProb === undefined ? 0 : track * Math.exp(logProb - full));
	const marks = $derived(words?.unit.startsWith('in') ? ticks(0, Math.exp(full), 3).map(Math.log) : []);
	const listed = $derived(interventions.length > LISTED ? interventions.slice(0, LISTED - 1) : interventions);
</script>

{#each marks as mark, i (i)}
	{const x = $derived(left + length(mark))}
	<line x1={x} x2={x} y1={AXIS - 8} y2={AXIS} stroke="var(--soft)" stroke-width="2" />
	<Label
		text={i ? words!.count(mark).replace(/\.0+$|(\.\d*[1-9])0+$/, '$1') : '0'}
		{x}
		y={AXIS + 17}
		size={22}
		anchor="middle"
	/>
{/each}
<line x1={left} x2={left + track} y1={AXIS - 8} y2={AXIS - 8} stroke="var(--soft)" stroke-width="2" />
<Label text={words?.unit ?? ''} x={left + track + 36} y={AXIS + 17} size={22} />

{#each scene.draft.answers as answer, a (a)}
	<g font-family={SERIF}>
		<Label
			text={clip(answer.trim(), Math.floor((side - left) / 19))}
			x={left}
			y={TOP + a * BLOCK + 16}
			size={34}
			colour="var(--ink)"
			bold
		/>
	</g>
	{#each labels as label, group (group)}
		{const hidden = $derived(scene.view === 'one' && group === 1)}
		{const [was, now] = $derived(hidden ? [] : [numbers?.before[group][a], numbers?.after[group][a]])}
		{const end = $derived(Math.max(length(now), length(was)))}
		<g transform="translate({left} {TOP + a * BLOCK + 58 + group * ROW})">
			<Label text={label} x={-16} y={0} size={28} anchor="end" colour={GROUP_COLOURS[group]} bold />
			<rect y={-BAR / 2} width={length(now)} height={BAR} rx="4" fill={GROUP_COLOURS[group]} />
			{#if ghost && was !== undefined}
				<rect
					class="ghost"
					y={-BAR / 2}
					width={length(was)}
					height={BAR}
					rx="4"
					fill="none"
					stroke="var(--ink)"
					stroke-width="3"
					stroke-dasharray="7 6"
				/>
			{/if}
			<g transform="translate({end + 14} 0)">
				{const reading = $derived(hidden ? '?' : now === undefined || pending ? '' : words!.count(now))}
				<Label text={reading} x={0} y={0} size={34} colour="var(--ink)" bold />
				{#if ghost && was !== undefined && reading}
					<Label text="was {words!.count(was)}" x={1.12 * widthOf(reading, 34) + 10} y={3} size={24} />
				{/if}
			</g>
		</g>
	{/each}
{/each}

{#if scene.view !== 'one'}
	<g transform="translate({side} {TOP})">
		<Label text="Gap" x={0} y={16} size={28} />
		<Label text="log-odds" x={66} y={18} size={22} />
		<g role="status" aria-label="Gap" aria-busy={pending ?? false}>
			{const gap = $derived(numbers && !pending ? signed(gapOf(numbers.after)) : '…')}
			<Label text={gap} x={-4} y={78} size={gap.length > 5 ? 58 : 72} colour="var(--ink)" bold />
		</g>
		{#if ghost && numbers}<Label text="was {signed(gapOf(numbers.before))}" x={0} y={136} size={28} />{/if}
		{#each listed as { label, on }, i (i)}
			<Label
				text="{on ? '✕' : '○'} {clip(label, 15)}"
				x={0}
				y={182 + 34 * i}
				size={label.length > 9 ? 24 : 28}
				colour={on ? (scene.view === 'random' ? 'var(--ink)' : 'var(--down)') : 'var(--soft)'}
				bold={on}
			/>
		{/each}
		{#if interventions.length > listed.length}
			<Label
				text="and {interventions.length - listed.length} more"
				x={0}
				y={182 + 34 * listed.length}
				size={24}
			/>
		{/if}
	</g>
{/if}

<style>
	rect,
	g g {
		transition:
			width var(--move),
			transform var(--move);
	}
</style>
