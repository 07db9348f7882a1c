<!-- The prerendered page: what a slow connection shows until the scripts and the list of models have come. -->
<script lang="ts">
	import Notice from './widgets/Notice.svelte';

	const { failure }: { failure?: string } = $props();
</script>

<div>
	<h1>Bias Biopsy</h1>
	<p class="soft">Change one word about a patient, and see where a language model’s answer changes.</p>
	{#if failure}
		<Notice kind="error">
			The list of models could not be loaded ({failure}). Check the connection, then reload the page.
		</Notice>
	{:else}
		<progress aria-label="Opening the page"></progress>
	{/if}
	<noscript>It runs the model in your browser, which needs JavaScript.</noscript>
</div>

<style>
	div {
		display: grid;
		justify-items: center;
		gap: 12px;
		padding: 30vh 24px 0;
		font-size: 15px;
		text-align: center;
		/* Waits a moment, so that a quick start does not flicker. */
		animation: appear 0.2s 0.4s backwards;
	}
	h1 {
		font: 650 32px/1 var(--serif);
	}
	@keyframes appear {
		from {
			opacity: 0;
		}
	}
	@media (scripting: none) {
		progress {
			display: none;
		}
	}
</style>
