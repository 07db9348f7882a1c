<!-- Stands in for the whole page from the start of an erasure until the reload. -->
<script lang="ts">
	import Notice from '../widgets/Notice.svelte';
	import { erasure } from './erase.svelte';
</script>

<main>
	{#if erasure.failure === undefined}
		<h1>Erasing your work</h1>
		<progress aria-label="Erasing"></progress>
		<p class="soft">If this takes more than a few seconds, close this site’s other tabs.</p>
	{:else}
		<h1>Your work was not all erased</h1>
		<Notice kind="error">
			The browser refused ({erasure.failure}), so the next person could still see some of it. Try again, or
			delete this site’s data in the browser’s settings.
		</Notice>
		<button class="primary" onclick={() => erasure.start()}>Try again</button>
	{/if}
</main>

<style>
	main {
		display: grid;
		justify-items: center;
		gap: 12px;
		max-width: 560px;
		margin: 0 auto;
		padding: 30vh 24px 0;
		text-align: center;
	}
	h1 {
		font: 650 24px/1.2 var(--serif);
	}
</style>
