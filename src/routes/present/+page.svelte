<script lang="ts">
	import { PresentPage } from '$lib/features/stories/ui';
</script>

<svelte:head><title>Present · Bias Biopsy</title></svelte:head>

<PresentPage />
