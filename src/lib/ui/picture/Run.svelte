<!-- The button that starts a step, and then its progress. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import Notice from '../controls/Notice.svelte';
	import Progress from '../work/Progress.svelte';
	import { NEEDS_SEARCH, type Analysis, type Picture } from './picture.svelte';

	const { picture, name, children }: { picture: Picture; name: Analysis; children: Snippet } = $props();
	const { works, playground } = $derived(picture);
	const work = $derived(NEEDS_SEARCH.includes(name) && !works.search.value ? works.search : works[name]);
	const error = $derived(work.error ?? works[name].error);
	const asked = $derived(picture.stateOf(name));
</script>

{#if !picture.writes && (name === 'flips' || name === 'readings')}
	<Notice kind="warning">
		{playground.engine.entry.title} only fills in a missing word, and cannot write vignettes. For this step, choose
		SmolLM2 or GPT-2 at the top of the page.
	</Notice>
{:else if error}
	<Notice kind="error">{error}</Notice>
{:else if asked && picture.subject}
	<Progress
		{work}
		stages={work.work.stages}
		paused={asked === 'paused'}
		onpause={(paused) => picture.run(name, paused)}
	/>
{:else if !picture.done(name)}
	<p class="row">
		<button class="primary" disabled={!playground.engine.running} onclick={() => picture.run(name)}>
			{@render children()}
		</button>
		{#if !playground.engine.running}<span class="soft">This needs the model.</span>{/if}
	</p>
{/if}
