<script lang="ts">
	import ModelsPage from '../../lib/ui/models/ModelsPage.svelte';
</script>

<svelte:head><title>Models · Bias Biopsy</title></svelte:head>

<ModelsPage />
