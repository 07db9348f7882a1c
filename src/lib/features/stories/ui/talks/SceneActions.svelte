<!-- Moves, duplicates and deletes the chosen scene. It stays when the last scene goes, to bring that back. -->
<script lang="ts">
	import type { Talks } from './talks.svelte';

	const { talks }: { talks: Talks } = $props();
	const { scenes } = $derived(talks.talk);
	const index = $derived(talks.chosen);

	function move(by: number): void {
		if (scenes[index + by]) talks.insert(scenes[index], index + by, scenes.toSpliced(index, 1));
	}
</script>

<div class="row small soft">
	{#if scenes.length > 0}
		<b class="ink">Scene {index + 1} of {scenes.length}</b>
		<button class="link" onclick={() => move(-1)}>Move earlier</button>
		<button class="link" onclick={() => move(1)}>Move later</button>
		<button class="link" disabled={talks.full} onclick={() => talks.insert(scenes[index], index + 1)}>
			Duplicate
		</button>
		<button class="link" onclick={() => talks.deleteScene(index)}>Delete</button>
	{/if}
	{#if talks.deleted.length > 0 && !talks.full}
		<button class="link" onclick={() => talks.restoreScene()}>
			<b class="ink">
				Bring the scene back{talks.deleted.length > 1 ? ` (the last of ${talks.deleted.length})` : ''}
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
