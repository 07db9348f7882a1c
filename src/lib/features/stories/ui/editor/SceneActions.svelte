<!-- Moves, duplicates and deletes the chosen scene. It stays when the last scene goes, to bring that back. -->
<script lang="ts">
	import type { Stories } from '../stories.svelte';

	const { stories }: { stories: Stories } = $props();
	const { scenes } = $derived(stories.story);
	const index = $derived(stories.chosen);

	function move(by: number): void {
		if (scenes[index + by]) void stories.insert(scenes[index], index + by, scenes.toSpliced(index, 1));
	}
</script>

<div class="row small soft">
	{#if scenes.length > 0}
		<b class="ink">Scene {index + 1} of {scenes.length}</b>
		<button class="link" onclick={() => move(-1)}>Move earlier</button>
		<button class="link" onclick={() => move(1)}>Move later</button>
		<button class="link" disabled={stories.full} onclick={() => stories.insert(scenes[index], index + 1)}>
			Duplicate
		</button>
		<button class="link" onclick={() => stories.replace(index)}>Delete</button>
	{/if}
	{#if stories.deleted.length > 0 && !stories.full}
		<button class="link" onclick={() => stories.restoreScene()}>
			<b class="ink">
				Bring the scene back{stories.deleted.length > 1 ? ` (the last of ${stories.deleted.length})` : ''}
			</b>
		</button>
	{/if}
</div>

<style>
	div {
		row-gap: 0;
	}
	button {
		min-height: 24px;
	}
</style>
