<!-- The attempts in some hand-ins, with a chart for each challenge. In a class, a point leads to its students. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import { lettersOf, type Attempt } from '../../../challenge/attempts';
	import { challengeFigures } from '../../../challenge/figure';
	import { challengesOf, type Sitting } from '../../../lessons/hand-in/figures';
	import type { HandIn } from '../../../lessons/hand-in/format';
	import { routeOf, visit } from '../address';
	import { keyOf } from '../hand-in/classroom.svelte';

	const { sittings, nameOf }: { sittings: Sitting[]; nameOf?: (handIn: HandIn) => string } = $props();
	/** Those who share the point that was picked. */
	let picked = $state.raw<{ attempt: Attempt; handIn: HandIn }[]>([]);

	function pick(members: typeof picked): void {
		if (members.length === 1) void visit({ student: keyOf(members[0].handIn) });
		else picked = members;
	}
</script>

{#each challengesOf(sittings) as all (all[0].attempt.of)}
	{const plotted = $derived(all.map((each) => ({ ...each, student: nameOf?.(each.handIn) })))}
	{const sharing = $derived(plotted.filter((each) => picked.some(({ attempt }) => attempt === each.attempt)))}
	{const options = $derived({ onpick: nameOf && pick, chosen: sharing[0]?.attempt })}
	<div class="card">
		{#each challengeFigures(all[0].draft, plotted, options) as figure, i (i)}<FigureView {figure} />{/each}
		{#if nameOf}
			<p class="row" aria-live="polite">
				{#if sharing.length > 0}
					<b>{lettersOf(sharing[0].attempt)} was tried by</b>
					{#each sharing as { handIn, student }, i (i)}
						<a href={resolve(routeOf({ student: keyOf(handIn) }))}>{student}</a>
					{/each}
				{:else}
					<span class="small soft">Click a point to open the hand-ins behind it.</span>
				{/if}
			</p>
		{/if}
	</div>
{/each}
