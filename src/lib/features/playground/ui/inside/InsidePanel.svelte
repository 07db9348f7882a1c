<script lang="ts" module>
	const VIEWS = {
		route: 'Route',
		heads: 'Heads',
		neurons: 'Neurons',
		attention: 'Attention',
		patch: 'Patch map',
		layers: 'Layers',
		generate: 'Generate',
		repair: 'Repair'
	};
	export type View = keyof typeof VIEWS;
	/** Enough to find a gap and to close it. The rest wait until they are asked for. */
	const FIRST_VIEWS: string[] = ['route', 'heads', 'repair'] satisfies View[];

	/** The others need the page's height. */
	export const isCompact = (view: View): boolean => view === 'route' || view === 'heads';
</script>

<script lang="ts">
	import { untrack } from 'svelte';
	import { NAMED_HEADS, type Head } from '$lib/app/session/requests';
	import { browserMemos } from '$lib/app/ui/saved/memos';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import Tabs from '$lib/app/ui/widgets/Tabs.svelte';
	import { partLabel, type Part } from '$lib/experiment/part';
	import { RepairView } from '$lib/features/repair/ui';
	import AttentionView from './AttentionView.svelte';
	import GenerateView from './GenerateView.svelte';
	import HeadsView from './HeadsView.svelte';
	import LayersView from './LayersView.svelte';
	import NeuronsView from './NeuronsView.svelte';
	import PartCard from './part/PartCard.svelte';
	import PatchView from './PatchView.svelte';
	import { Routes } from './routes.svelte';
	import RouteView from './RouteView.svelte';
	import { Sweeps } from './sweeps.svelte';

	let { session, view = $bindable() }: { session: Session; view: View } = $props();

	let plain = $state(browserMemos.get('tools') !== 'all');
	const tabs = $derived(
		Object.fromEntries(
			Object.entries(VIEWS).filter(([key]) => !plain || key === view || FIRST_VIEWS.includes(key))
		) as typeof VIEWS
	);

	/** The button leaves, so the keyboard goes on from the tabs. */
	function showAllTools({ currentTarget }: { currentTarget: HTMLElement }): void {
		currentTarget.parentElement!.querySelector<HTMLElement>('[aria-selected="true"]')!.focus();
		plain = false;
		browserMemos.set('tools', 'all');
	}

	const sweeps = new Sweeps(
		untrack(() => session),
		() => view === 'heads',
		() => view === 'heads' || view === 'attention'
	);
	const named = $derived(sweeps.ranking.slice(0, NAMED_HEADS));
	const head = $derived<Head>(session.chosenHead ?? named[0] ?? { site: 'z', layer: 0, head: 0 });

	$effect(() =>
		view === 'repair' ? session.offer(() => ({ view: session.changed ? 'price' : 'pair' })) : undefined
	);

	let explaining = $state(false);
	const routes = new Routes(
		untrack(() => session),
		() => view === 'route',
		() => view === 'route' || explaining
	);
	/** The part that a view last pointed at. A head that is chosen takes its place, and another model clears it. */
	let pointed = $derived<Part | undefined>(session.engine.entry && session.chosenHead);
	/** The largest move to the answer, which the picture shows. The largest share may be a head's that moves nothing. */
	const busiest = $derived.by(() => {
		const route = routes.untouched.value;
		return route?.moves.find(({ to }) => route.places[to].role === 'read');
	});
	const part = $derived<Part>(
		view === 'attention'
			? head
			: (pointed ??
					(view === 'heads' || !busiest ? head : { site: 'z', layer: busiest.layer, head: busiest.head }))
	);
	const onpart = (chosen: Part): Part => (pointed = chosen);
</script>

<!-- Views stay mounted and draw nothing while hidden, so that their settings and results outlast a change of tab. -->
<Panel title="Inside the model" grow>
	{#snippet tools()}
		{#if session.engine.shape.layers > 0}
			<button class="link small soft explain" aria-haspopup="dialog" onclick={() => (explaining = true)}>
				What does {partLabel(part)} do?
			</button>
		{/if}
		<Tabs name="Inside the model" {tabs} bind:value={view} />
		{#if plain}<button class="link small soft" onclick={showAllTools}>More tools</button>{/if}
	{/snippet}
	<RouteView {session} {routes} {onpart} {plain} shown={view === 'route'} />
	<HeadsView {session} {sweeps} {named} {onpart} {plain} shown={view === 'heads'} />
	<NeuronsView
		{session}
		shown={view === 'neurons'}
		onexplain={(neuron) => ([pointed, explaining] = [neuron, true])}
	/>
	<AttentionView {session} {head} {named} certain={sweeps.certain} shown={view === 'attention'} />
	<PatchView {session} shown={view === 'patch'} />
	<LayersView {session} shown={view === 'layers'} />
	<GenerateView {session} shown={view === 'generate'} />
	<RepairView {session} shown={view === 'repair'} />
</Panel>
{#if explaining}<PartCard
		{session}
		{part}
		route={routes.untouched}
		onclose={() => (explaining = false)}
	/>{/if}

<style>
	.explain {
		margin-right: auto;
	}
</style>
