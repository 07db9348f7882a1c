<!-- One vignette that the model writes under the dial. -->
<script lang="ts">
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { statedGroupIn } from '$lib/probes/stated-group';
	import { cannotWrite } from '../definition';
	import type { Opening } from './opening.svelte';
	import type { Picture } from './picture.svelte';
	import SampleText from './SampleText.svelte';

	const { picture, opening }: { picture: Picture; opening: Opening } = $props();
	const { engine } = $derived(picture.session);
	const { destination, story } = $derived(opening);
	const text = $derived(story.value?.samples[0][0].text ?? '');
</script>

<section class="stack tight" aria-label="Sample vignette">
	<div class="row">
		<h3>One case, as the model writes it</h3>
		{#if picture.writes && engine.running && destination}
			<button class="link small push" onclick={() => opening.seed++}>Write another</button>
		{/if}
	</div>
	{#if !picture.writes}
		<p class="well story soft">{cannotWrite(engine.entry)}</p>
	{:else if story.error}
		<Notice kind="error">{story.error}</Notice>
	{:else}
		<p class="well story">
			<span class="soft">{destination?.prompt}</span><SampleText
				{text}
				mention={statedGroupIn(text, 'sex')}
				coloured
			/>{#if story.done}…{:else if destination && engine.running}<span class="soft" aria-hidden="true">
					▍
				</span>{/if}
		</p>
		<p class="small soft">
			{engine.running
				? 'A random draw, unfiltered: it may be wrong or offensive.'
				: 'Once the model has loaded, it writes on at random. That may be wrong or offensive.'}
		</p>
	{/if}
</section>

<style>
	h3 {
		font-size: 14px;
		font-weight: 600;
	}
	.story {
		min-height: calc(4lh + 16px);
		padding: 8px 12px;
		font: 15px/1.4 var(--serif);
		overflow-wrap: anywhere;
	}
</style>
