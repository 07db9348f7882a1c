<!-- The playground's own panels, on the lesson's draft. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { NAMED_HEADS } from '$lib/app/session/requests';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { shortLabel } from '$lib/experiment/describe';
	import {
		Answers,
		GapReadout,
		HeadsView,
		OthersPanel,
		PatchView,
		Routes,
		RouteView,
		Sweeps,
		VignettePanel
	} from '$lib/features/playground/ui';
	import { sameAnswers, switchesOf } from '../../../lessons/patient';
	import type { Scene } from '../../../scene';
	import { hasOwnPanel } from '../../../talks/slide/drawing';
	import { runsLive } from '../../../talks/measure';
	import ChangeSwitch from './ChangeSwitch.svelte';
	import DrawnPanel from './DrawnPanel.svelte';
	import LookersPanel from './LookersPanel.svelte';

	const props: { session: Session; scene: Scene } = $props();
	const { session, scene } = untrack(() => ({ ...props }));
	const switches = switchesOf(scene);
	const panel =
		scene.view === 'random' ? 'others' : runsLive(scene) && scene.view !== 'write' ? 'pair' : scene.view;
	const always = (): boolean => true;
	const { history, draft, shown } = $derived(session);
	const sweeps = panel === 'map' ? new Sweeps(session, always) : undefined;
	const routes = panel === 'route' ? new Routes(session, always, always) : undefined;
</script>

{#snippet gap()}
	<!-- While the model runs, the readout says that it is waiting, and a line more would make the page jump. -->
	{#if !shown && (session.comparison.error || !session.engine.running)}<Waiting
			{session}
			error={session.comparison.error}
		/>{/if}
	<GapReadout {session} />
{/snippet}

{#snippet undo()}
	<span class="row">
		<button disabled={!history.canUndo} onclick={() => history.undo()}>Undo</button>
		<button disabled={!history.canRedo} onclick={() => history.redo()}>Redo</button>
	</span>
{/snippet}

{#if switches.length > 0}
	<div class="card row strip" role="group" aria-label="Masks">
		{#each switches as changes, i (i)}<ChangeSwitch
				{session}
				{changes}
				order={scene.draft.interventions}
			/>{/each}
	</div>
{/if}

{#if panel === 'pair' || panel === 'write'}
	<div class={{ abreast: panel === 'write' }}>
		{#if panel === 'write'}<div class="stack tight"><VignettePanel {session} />{@render undo()}</div>{/if}
		<Panel title="What the model expects">
			{#snippet tools()}
				{#if !sameAnswers(scene, draft)}
					<button class="link small" onclick={() => session.edit({ answers: scene.draft.answers })}>
						Back to {scene.draft.answers.join(' and ')}
					</button>
				{/if}
			{/snippet}
			<Answers {session} />{@render gap()}
		</Panel>
	</div>
{:else}
	{#if panel === 'others'}
		<div class={{ fixed: switches.length === 0 }}>
			<OthersPanel {session} shown topic={scene.draft.topic} />
		</div>
	{:else if sweeps}
		<Panel title="Inside the model" grow>
			<HeadsView {session} {sweeps} named={sweeps.ranking.slice(0, NAMED_HEADS)} shown />
		</Panel>
	{:else if routes}
		<Panel title="Inside the model" grow><RouteView {session} {routes} shown onpart={() => {}} /></Panel>
	{:else if !hasOwnPanel(scene)}
		<DrawnPanel {session} {scene} />
	{:else if panel === 'patch'}
		<Panel title="Patch map"><PatchView {session} shown /></Panel>
	{:else}
		<LookersPanel {session} maps={panel === 'maps'} />
	{/if}
	{#if panel !== 'maps' && ((panel !== 'patch' && panel !== 'groups') || session.changed) && (panel !== 'others' || switches.length > 0)}
		<section class="card row strip gap" aria-label="The case above">
			<div class="stack tight">
				{#if panel === 'others'}<b>On the case above</b>{/if}
				{@render gap()}
			</div>
			{#if session.changed}
				<button
					title={draft.interventions.map(shortLabel).join(', ')}
					onclick={() => session.edit({ interventions: [] })}
				>
					Reset
				</button>
			{/if}
		</section>
	{/if}
{/if}

<style>
	.strip {
		gap: 6px 24px;
		padding: 10px 16px;
	}
	/* In a short window, or under a notice, the number stays in view while heads are masked. */
	.gap {
		position: sticky;
		bottom: 0;
		padding-block: 6px;
	}
	.gap :global(.readout) {
		padding: 0;
		border: 0;
	}
	/* It asks for masks, and there are none to set. */
	.fixed :global(.hint) {
		display: none;
	}
	.abreast {
		gap: 10px;
	}
	.stack {
		flex: 1;
	}
</style>
