<!-- Mounted in a window of its own, for the laptop's screen. The page's style sheets do not reach it. -->
<script lang="ts">
	import { storedOf } from '../../talks/measure';
	import { KEYS } from './keys';
	import type { Show } from './show.svelte';
	import Suggestion from './Suggestion.svelte';

	const { show, ondone }: { show: Show; ondone: () => void } = $props();
	const { scene, place } = $derived(show.slide);
	const next = $derived(show.stories.story.scenes[show.index + 1]);
</script>

<main style="padding: 12px 20px; font: 22px/1.45 system-ui, sans-serif; overflow-wrap: anywhere">
	<h1 style="font-size: 1em">{place} · {scene.title}</h1>
	{#if show.typing}<Suggestion {show} {ondone} inNotes />{/if}
	<p style="white-space: pre-wrap">{storedOf(show.stories.story.scenes[show.index]).notes}</p>
	{#if next}<p><b>Next:</b> {next.title}</p>{/if}
	<p style="font-size: 14px">{KEYS.map((key) => key.join(': ')).join(' · ')}</p>
</main>
