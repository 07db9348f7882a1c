<!-- Warns that the browser keeps none of this page's work, or that an update has ended its results. -->
<script lang="ts">
	import Notice from '../widgets/Notice.svelte';

	/** `instead` is what to download. */
	const { storage, instead }: { storage: { failed: boolean; outdated: boolean }; instead: string } = $props();
</script>

{#if storage.failed}
	<Notice kind="warning">
		This browser will not save your work, so a reload would lose it. Download {instead} before you leave.
	</Notice>
{:else if storage.outdated}
	<Notice kind="warning">
		Bias Biopsy was updated since this page’s results were saved, so they must be computed again. What you
		entered is kept.
	</Notice>
{/if}
