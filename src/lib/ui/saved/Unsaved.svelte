<!-- Warns that the browser keeps none of this page's work. -->
<script lang="ts">
	import Notice from '../controls/Notice.svelte';

	/** `instead` is what to download. */
	const { storage, instead }: { storage: { failed: boolean }; instead: string } = $props();
</script>

{#if storage.failed}
	<Notice kind="warning">
		This browser will not save your work, so a reload would lose it. Download {instead} before you leave.
	</Notice>
{/if}
