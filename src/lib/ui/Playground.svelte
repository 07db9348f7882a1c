<script lang="ts">
	import InterventionBar from './interventions/InterventionBar.svelte';
	import InsidePanel, { type View } from './inside/InsidePanel.svelte';
	import OthersPanel from './others/OthersPanel.svelte';
	import OutputPanel from './output/OutputPanel.svelte';
	import Arrivals from './share/Arrivals.svelte';
	import { getApp } from './state/app';
	import VignettePanel from './vignette/VignettePanel.svelte';

	const { playground } = getApp();
	let view = $state<View>('heads');
</script>

<Arrivals {playground} />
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
<InterventionBar {playground} />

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
