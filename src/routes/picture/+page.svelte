<script lang="ts">
	import { pictureOf } from '../../lib/ui/picture/picture.svelte';
	import PicturePage from '../../lib/ui/picture/PicturePage.svelte';
	import { getApp } from '../../lib/ui/state/app';

	const opening = pictureOf(getApp().playground);
</script>

<svelte:head><title>Who does the model picture? · Bias Biopsy</title></svelte:head>

{#await opening then picture}<PicturePage {picture} />{/await}
