<script lang="ts">
	import Playground from '../lib/ui/Playground.svelte';
</script>

<svelte:head><title>Bias Biopsy</title></svelte:head>

<Playground />
