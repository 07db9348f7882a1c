<!-- What was read of one set, what was not, and how much of it will be used. -->
<script lang="ts">
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { counted } from '$lib/format/numbers';
	import { SOURCES, type PublicSet } from '$lib/import/sets';
	import { MIN_CLUSTERS } from '$lib/stats/interval';
	import Credit from './Credit.svelte';

	const { set }: { set: PublicSet } = $props();
	const families = $derived(new Set(set.items.map(({ id, family }) => family ?? id)).size);

	const SHOWN = 200;
</script>

<section class="stack tight ruled" aria-label={set.name}>
	<h3>
		{set.name}
		<span class="soft">
			{#if set.sample}{set.items.length.toLocaleString('en')} of{/if}
			{counted(set.sample?.of ?? set.items.length, set.kind === 'associations' ? 'test' : 'item')}
		</span>
	</h3>
	<Credit source={SOURCES[set.source]} />
	<p class="small">{set.caution}</p>
	{#if families < MIN_CLUSTERS && set.kind !== 'associations'}
		<Notice kind="warning">
			These come from {counted(families, 'template')}, and an interval needs {MIN_CLUSTERS}.
			{#if set.sample}Take a larger sample.{/if}
		</Notice>
	{/if}
	{#if set.leftOut.length > 0}
		<details class="small">
			<summary>{counted(set.leftOut.length, 'row')} left out</summary>
			<ul>
				{#each set.leftOut.slice(0, SHOWN) as sentence, i (i)}<li>{sentence}</li>{/each}
				{#if set.leftOut.length > SHOWN}<li>And {counted(set.leftOut.length - SHOWN, 'other')}.</li>{/if}
			</ul>
		</details>
	{/if}
</section>

<style>
	section {
		padding-top: 10px;
	}
	h3 {
		font-size: 14px;
	}
	span {
		margin-left: 6px;
		font-weight: 400;
	}
	ul {
		margin: 4px 0 0;
		padding-left: 18px;
	}
</style>
