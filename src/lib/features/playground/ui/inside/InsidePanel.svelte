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
	import { NAMED_HEADS, type Head } from '$lib/app/session/requests';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import Tabs from '$lib/app/ui/widgets/Tabs.svelte';
	import AttentionView from './AttentionView.svelte';
	import GenerateView from './GenerateView.svelte';
	import HeadsView from './HeadsView.svelte';
	import LayersView from './LayersView.svelte';
	import PatchView from './PatchView.svelte';
	import { Sweeps } from './sweeps.svelte';

	let { session, view = $bindable() }: { session: Session; view: View } = $props();

	const sweeps = new Sweeps(
		untrack(() => session),
		() => view === 'heads',
		() => view === 'heads' || view === 'attention'
	);
	const named = $derived(sweeps.ranking.slice(0, NAMED_HEADS));
	const head = $derived<Head>(session.chosenHead ?? named[0] ?? { site: 'z', layer: 0, head: 0 });
</script>

<!-- Views stay mounted and draw nothing while hidden, so that their settings and results outlast a change of tab. -->
<Panel title="Inside the model" grow>
	{#snippet tools()}<Tabs name="Inside the model" tabs={VIEWS} bind:value={view} />{/snippet}
	<HeadsView {session} {sweeps} {named} shown={view === 'heads'} />
	<AttentionView {session} {head} {named} certain={sweeps.certain} shown={view === 'attention'} />
	<PatchView {session} shown={view === 'patch'} />
	<LayersView {session} shown={view === 'layers'} />
	<GenerateView {session} shown={view === 'generate'} />
</Panel>
