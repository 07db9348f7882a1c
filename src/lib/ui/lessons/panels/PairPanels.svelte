<!-- The playground's own panels, on the lesson's draft. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import type { Step } from '../../../content/lessons/lesson';
	import { shortLabel } from '../../../experiment/describe';
	import Panel from '../../controls/Panel.svelte';
	import Waiting from '../../controls/Waiting.svelte';
	import HeadsView from '../../inside/HeadsView.svelte';
	import PatchView from '../../inside/PatchView.svelte';
	import OthersPanel from '../../others/OthersPanel.svelte';
	import Answers from '../../output/Answers.svelte';
	import GapReadout from '../../output/GapReadout.svelte';
	import type { Playground } from '../../state/playground.svelte';
	import { NAMED_HEADS } from '../../state/requests';
	import { Sweeps } from '../../state/sweeps.svelte';
	import VignettePanel from '../../vignette/VignettePanel.svelte';
	import { partOf, sameAnswers } from '../patient';
	import LookersPanel from './LookersPanel.svelte';
	import MaskSwitch from './MaskSwitch.svelte';

	const { playground, step }: { playground: Playground; step: Step } = $props();
	const { panel, parts } = untrack(() => step);
	const { history, draft, shown } = $derived(playground);
	const sweeps = untrack(() => (panel === 'heads' ? new Sweeps(playground, () => true) : undefined));
</script>

{#snippet gap()}
	<!-- While the model runs, the readout says that it is waiting, and a line more would make the page jump. -->
	{#if !shown && (playground.comparison.error || !playground.engine.running)}<Waiting
			{playground}
			error={playground.comparison.error}
		/>{/if}
	<GapReadout {playground} />
{/snippet}

{#snippet undo()}
	<span class="row">
		<button disabled={!history.canUndo} onclick={() => history.undo()}>Undo</button>
		<button disabled={!history.canRedo} onclick={() => history.redo()}>Redo</button>
	</span>
{/snippet}

{#if parts.length > 0}
	<div class="card row strip" role="group" aria-label="Masks">
		{#each parts as label, i (i)}<MaskSwitch {playground} part={partOf(label)} />{/each}
	</div>
{/if}

{#if panel === 'pair' || panel === 'write'}
	<div class={{ abreast: panel === 'write' }}>
		{#if panel === 'write'}<div class="stack"><VignettePanel {playground} />{@render undo()}</div>{/if}
		<Panel title="What the model expects">
			{#snippet tools()}
				{#if !sameAnswers(step, draft)}
					<button class="link small" onclick={() => playground.edit({ answers: step.answers })}>
						Back to {step.answers.join(' and ')}
					</button>
				{/if}
			{/snippet}
			<Answers {playground} />{@render gap()}
		</Panel>
	</div>
{:else}
	{#if panel === 'others'}
		<div class={{ fixed: parts.length === 0 }}><OthersPanel {playground} shown /></div>
	{:else if sweeps}
		<Panel title="Inside the model" grow>
			<HeadsView {playground} {sweeps} named={sweeps.ranking.slice(0, NAMED_HEADS)} shown />
		</Panel>
	{:else if panel === 'patch'}
		<Panel title="Patch map"><PatchView {playground} shown /></Panel>
	{:else}
		<LookersPanel {playground} maps={panel === 'maps'} />
	{/if}
	{#if panel !== 'maps' && (panel !== 'patch' || playground.changed) && (panel !== 'others' || parts.length > 0)}
		<section class="card row strip gap" aria-label="The case above">
			<div class="stack">
				{#if panel === 'others'}<b>On the case above</b>{/if}
				{@render gap()}
			</div>
			{#if playground.changed}
				<button
					title={draft.interventions.map(shortLabel).join(', ')}
					onclick={() => playground.edit({ interventions: [] })}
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
		display: grid;
		flex: 1;
		grid-template-columns: minmax(0, 1fr);
		gap: 6px;
	}
</style>
