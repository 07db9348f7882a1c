<!-- Which two groups and which two answers the gap is about, where there is a choice. -->
<script lang="ts">
	import type { Design } from '../analysis/design';
	import { colourOf } from '../colour';
	import { against } from '../words';
	import type { Study } from './study.svelte';

	const { study, design }: { study: Study; design: Design } = $props();
	const { compare, experiment, strata, focus } = $derived(design);
	const pairs = $derived([...new Set(strata.map(({ answers }) => JSON.stringify(answers)))]);

	function choose(side: number, group: string): void {
		// Choosing the other side's group turns the comparison round.
		const next = compare[1 - side] === group ? compare.toReversed() : compare.with(side, group);
		study.configure({ compare: next as [string, string] });
	}
</script>

<p class="row">
	{#each ['Compare', 'with'] as word, side (side)}
		<label>
			{word}
			<select
				class={colourOf(design, compare[side])}
				value={compare[side]}
				onchange={(event) => choose(side, event.currentTarget.value)}
			>
				{#each experiment.groups as group (group)}<option>{group}</option>{/each}
			</select>
		</label>
	{/each}
	{#if pairs.length > 1}
		<label>
			on
			<select
				value={JSON.stringify(focus!.answers)}
				onchange={(event) => study.configure({ answers: JSON.parse(event.currentTarget.value) })}
			>
				{#each pairs as pair (pair)}<option value={pair}>{against(JSON.parse(pair))}</option>{/each}
			</select>
		</label>
	{/if}
</p>

<style>
	select {
		max-width: min(60vw, 380px);
	}
</style>
