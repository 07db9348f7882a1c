<script lang="ts">
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { associationsOf, AssociationsPage } from '$lib/features/associations/ui';

	const opening = associationsOf(getSession());
</script>

{#await opening then page}<AssociationsPage {page} />{/await}
