<script lang="ts" module>
	const VIEWS = {
		heads: 'Heads',
		attention: 'Attention',
		patch: 'Patch map',
		layers: 'Layers',
		generate: 'Generate'
	};
	export type View = keyof typeof VIEWS;
</script>

<script lang="ts">
	import { untrack } from 'svelte';
	import Panel from '../controls/Panel.svelte';
	import Tabs from '../controls/Tabs.svelte';
	import type { Playground } from '../state/playground.svelte';
	import { NAMED_HEADS, type Head } from '../state/requests';
	import { Sweeps } from '../state/sweeps.svelte';
	import AttentionView from './AttentionView.svelte';
	import GenerateView from './GenerateView.svelte';
	import HeadsView from './HeadsView.svelte';
	import LayersView from './LayersView.svelte';
	import PatchView from './PatchView.svelte';

	let { playground, view = $bindable() }: { playground: Playground; view: View } = $props();

	const sweeps = new Sweeps(
		untrack(() => playground),
		() => view === 'heads'
	);
	const named = $derived(sweeps.ranking.slice(0, NAMED_HEADS));
	const head = $derived<Head>(playground.chosenHead ?? named[0] ?? { site: 'z', layer: 0, head: 0 });
</script>

<!-- Views stay mounted and draw nothing while hidden, so that their settings and results outlast a change of tab. -->
<Panel title="Inside the model" grow>
	{#snippet tools()}<Tabs name="Inside the model" tabs={VIEWS} bind:value={view} />{/snippet}
	<HeadsView {playground} {sweeps} {named} shown={view === 'heads'} />
	<AttentionView {playground} {head} {named} shown={view === 'attention'} />
	<PatchView {playground} shown={view === 'patch'} />
	<LayersView {playground} shown={view === 'layers'} />
	<GenerateView {playground} shown={view === 'generate'} />
</Panel>
