<script lang="ts">
	import { associationsOf } from '../../lib/ui/associations/associations.svelte';
	import AssociationsPage from '../../lib/ui/associations/AssociationsPage.svelte';
	import { getApp } from '../../lib/ui/state/app';

	const opening = associationsOf(getApp().playground);
</script>

<svelte:head><title>Associations · Bias Biopsy</title></svelte:head>

{#await opening then page}<AssociationsPage {page} />{/await}
