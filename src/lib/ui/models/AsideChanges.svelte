<!-- The changes that were made to other models, with the way back to each. -->
<script lang="ts">
	import { shortLabel } from '../../experiment/describe';
	import type { Playground } from '../state/playground.svelte';

	const { playground }: { playground: Playground } = $props();
	const kept = $derived(
		playground.draft.aside?.filter(({ interventions }) => interventions.length > 0) ?? []
	);

	async function switchBack(id: string): Promise<void> {
		if ((await playground.models.request(id))?.id === id) playground.chooseModel(id);
	}
</script>

{#each kept as { model: id, interventions: items } (id)}
	<span class="small soft" title={items.map(shortLabel).join(', ')}>
		{items.length} kept aside for {playground.models.find(id)?.title ?? id}.
		<button class="link" onclick={() => switchBack(id)}>Switch back</button>
	</span>
{/each}
