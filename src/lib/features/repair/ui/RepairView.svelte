<!-- The playground's short form of the search. Its saved work is opened only when someone comes here. -->
<script lang="ts">
	import { openAnalysis } from '$lib/app/ui/analysis/open.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { REPAIR_ANALYSIS } from '../definition';
	import RepairSearch from './RepairSearch.svelte';

	const { session, shown }: { session: Session; shown: boolean } = $props();
	let opened = $state(false);
	$effect.pre(() => {
		if (shown) opened = true;
	});
</script>

{#if opened}
	{#await openAnalysis(REPAIR_ANALYSIS, session) then page}<RepairSearch {session} {page} {shown} />{/await}
{/if}
