<script lang="ts">
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { pictureOf, PicturePage } from '$lib/features/picture/ui';

	const opening = pictureOf(getSession());
</script>

{#await opening then picture}<PicturePage {picture} />{/await}
