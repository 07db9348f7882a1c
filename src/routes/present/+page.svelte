<script lang="ts">
	import PresentPage from '../../lib/ui/present/PresentPage.svelte';
</script>

<svelte:head><title>Present · Bias Biopsy</title></svelte:head>

<PresentPage />
