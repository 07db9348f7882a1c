<script lang="ts">
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { pictureOf, PicturePage } from '$lib/features/picture/ui';

	const opening = pictureOf(getSession());
</script>

<svelte:head><title>Who does the model picture? · Bias Biopsy</title></svelte:head>

{#await opening then picture}<PicturePage {picture} />{/await}
