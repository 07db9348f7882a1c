<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import InsidePanel, { type View } from './inside/InsidePanel.svelte';
	import InterventionBar from './interventions/InterventionBar.svelte';
	import OthersPanel from './others/OthersPanel.svelte';
	import OutputPanel from './output/OutputPanel.svelte';
	import Arrivals from './share/Arrivals.svelte';
	import { getApp } from './state/app';
	import { exampleDraft } from './state/draft';
	import VignettePanel from './vignette/VignettePanel.svelte';

	const { playground, study } = getApp();
	let view = $state<View>('heads');

	const example = $derived({ ...exampleDraft(playground.draft.model), aside: playground.draft.aside });
	// While only the interventions differ, Reset does the same.
	const isExample = $derived(
		JSON.stringify({ ...playground.draft, interventions: [], method: example.method }) ===
			JSON.stringify(example)
	);

	function toStudy(): void {
		study.testChanges();
		void goto(resolve('/study'));
	}
</script>

<Arrivals {playground} />
<main>
	<div class="column">
		<VignettePanel {playground}>
			{#if !isExample}
				<button
					class="link small soft"
					title="Go back to the opening example"
					onclick={() => playground.editBeside(example)}
				>
					Start over
				</button>
			{/if}
		</VignettePanel>
		<OutputPanel {playground} />
	</div>
	<div class="column">
		<InsidePanel {playground} bind:view />
		<OthersPanel {playground} shown={view === 'heads'}>
			{#if playground.changed}
				<button class="small" title="Take these changes to the Study page" onclick={toStudy}>
					Test on many cases
				</button>
			{/if}
		</OthersPanel>
		<InterventionBar {playground} />
	</div>
</main>

<style>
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
</style>
