<script lang="ts">
	import { mean } from 'd3';
	import { changeScale, GROUP_COLOURS } from '../../viz/colour';
	import { count, visible } from '../../viz/format';
	import Legend from '../../viz/Legend.svelte';
	import ShiftHeatmap from '../../viz/ShiftHeatmap.svelte';
	import type { Playground } from '../state/playground.svelte';

	const { playground }: { playground: Playground } = $props();
	const { shown, changed, labels, busy, encoder } = $derived(playground);

	const scale = changeScale(Math.log(2));
	const sections = $derived(changed ? ['untouched', 'with your changes'] : ['untouched']);
	const columns = $derived(
		sections.flatMap(() => labels.map((label, i) => ({ label, colour: GROUP_COLOURS[i] })))
	);
	const rows = $derived(
		shown?.next.map(({ id, text, before, after }) => ({
			// Parts of characters all look alike.
			label: text.includes('\ufffd') || !text ? `#${id}` : visible(text),
			cells: [...before, ...(changed ? after : [])].map((logProb) => ({
				text: count(1000 * Math.exp(logProb)),
				value: logProb - mean(before)!
			}))
		}))
	);
</script>

{#if rows}
	<div aria-busy={busy}>
		<ShiftHeatmap
			name="The {encoder ? 'tokens for the blank' : 'next tokens'} that shift most, in 1,000"
			{rows}
			{sections}
			{columns}
			{scale}
		/>
	</div>
	<p class="small soft">
		The {encoder ? 'words for the blank' : 'next words'} that shift most, in 1,000; · is a space.<br />
		<Legend {scale} low="half" high="twice the word’s untouched average" />
	</p>
{/if}
