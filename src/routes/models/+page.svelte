<script lang="ts">
	import { ModelsPage } from '$lib/features/models/ui';
</script>

<svelte:head><title>Models · Bias Biopsy</title></svelte:head>

<ModelsPage />
