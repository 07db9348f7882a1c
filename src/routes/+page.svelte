<script lang="ts">
	import { base } from '$app/paths';
	import { onMount } from 'svelte';
	import { messageOf } from '../lib/experiment/errors';
	import Playground from '../lib/ui/Playground.svelte';
	import type { Setup } from '../lib/ui/state/playground.svelte';
	import { fetchSetup } from '../lib/ui/state/setup';

	let setup = $state.raw<Setup>();
	let failure = $state<string>();

	onMount(() => {
		fetchSetup(new URL(`${base}/`, location.href).href, location.search).then(
			(value) => (setup = value),
			(error) => (failure = messageOf(error))
		);
	});
</script>

<svelte:head>
	<title>Bias Biopsy</title>
	<meta
		name="description"
		content="Swap one word in a clinical vignette and see where a language model’s answer changes."
	/>
</svelte:head>

{#if setup}
	<Playground {setup} />
{:else if failure}
	<p role="alert">
		The list of models could not be loaded ({failure}). Check the connection, then reload the page.
	</p>
{/if}
<noscript><p>Bias Biopsy runs a language model in your browser, which needs JavaScript.</p></noscript>

<style>
	p {
		padding: 40px;
	}
</style>
