<script lang="ts">
	import { openStorage } from '../../lib/ui/picture/picture.svelte';
	import PicturePage from '../../lib/ui/picture/PicturePage.svelte';
</script>

<svelte:head><title>Who does the model picture? · Bias Biopsy</title></svelte:head>

{#await openStorage() then storage}<PicturePage {storage} />{/await}
