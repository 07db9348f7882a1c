<!-- The changes that were made to other models, with the way back to each. -->
<script lang="ts">
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { shortLabel } from '$lib/experiment/describe';

	const { session }: { session: Session } = $props();
	const kept = $derived(session.draft.aside?.filter(({ interventions }) => interventions.length > 0) ?? []);

	async function switchBack(id: string): Promise<void> {
		if ((await session.models.request(id))?.id === id) session.chooseModel(id);
	}
</script>

{#each kept as { model: id, interventions: items } (id)}
	<span class="small soft" title={items.map(shortLabel).join(', ')}>
		{items.length} kept aside for {session.models.find(id)?.title ?? id}.
		<button class="link" onclick={() => switchBack(id)}>Switch back</button>
	</span>
{/each}
