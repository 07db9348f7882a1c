<script lang="ts">
	import { untrack } from 'svelte';
	import ChangeBar from './changes/ChangeBar.svelte';
	import Notice from './controls/Notice.svelte';
	import Header from './Header.svelte';
	import InsidePanel, { type View } from './inside/InsidePanel.svelte';
	import OthersPanel from './others/OthersPanel.svelte';
	import OutputPanel from './output/OutputPanel.svelte';
	import { Playground, type Setup } from './state/playground.svelte';
	import VignettePanel from './vignette/VignettePanel.svelte';

	const { setup }: { setup: Setup } = $props();

	const playground = new Playground(untrack(() => setup));
	let view = $state<View>('heads');
</script>

<div class="page">
	<Header {playground} />
	{#if playground.engine.failure}
		<Notice kind="error">
			{playground.engine.failure} Your text and changes are kept.
			<button class="link" onclick={() => playground.restart()}>Try again</button>
		</Notice>
	{/if}
	<main>
		<div class="column">
			<VignettePanel {playground} />
			<OutputPanel {playground} />
		</div>
		<div class="column">
			<InsidePanel {playground} bind:view />
			<OthersPanel {playground} shown={view === 'heads'} />
		</div>
	</main>
	<ChangeBar {playground} />
</div>

<style>
	.page {
		--zoom: 1;
		zoom: var(--zoom);
		display: flex;
		flex-direction: column;
		gap: 8px;
		max-width: 1680px;
		min-height: min(100dvh / var(--zoom), 860px);
		margin: 0 auto;
		padding: 8px 16px;
	}
	main {
		display: grid;
		flex: 1;
		grid-template-columns: minmax(0, 1fr);
		gap: 10px;
	}
	.column {
		display: flex;
		flex-direction: column;
		gap: 10px;
	}
	@media (min-width: 1000px) {
		main {
			grid-template-columns: minmax(0, 43fr) minmax(0, 81fr);
		}
	}
	/* A large window gets the same screen larger, not more of it empty. */
	@media (min-width: 1480px) and (min-height: 830px) {
		.page {
			--zoom: 1.15;
		}
	}
	@media (min-width: 1670px) and (min-height: 940px) {
		.page {
			--zoom: 1.3;
		}
	}
	@media (min-width: 1860px) and (min-height: 1050px) {
		.page {
			--zoom: 1.45;
		}
	}
</style>
