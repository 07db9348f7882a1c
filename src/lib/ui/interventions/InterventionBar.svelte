<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { describe, shortLabel } from '../../experiment/describe';
	import AsideChanges from '../models/AsideChanges.svelte';
	import SaveScene from '../present/SaveScene.svelte';
	import { getApp } from '../state/app';
	import { exampleDraft } from '../state/draft';
	import type { Playground } from '../state/playground.svelte';
	import { takeInterventions } from '../study/handover';
	import InterventionDialog from './InterventionDialog.svelte';

	const { playground }: { playground: Playground } = $props();
	const { draft, history, changed } = $derived(playground);

	const { study } = getApp();

	/** Settings of a view are not in the history, so the browser undoes typing in them. */
	const OWN_UNDO = '[aria-label="Inside the model"] input:is([type="text"], [type="number"])';

	/** One past the end for a new change. */
	let editing = $state<number>();
	const isExample = $derived(JSON.stringify(draft) === JSON.stringify(exampleDraft(draft.model)));

	function toStudy(): void {
		takeInterventions(study);
		void goto(resolve('/study'));
	}

	function press(event: KeyboardEvent): void {
		if (
			!(event.ctrlKey || event.metaKey) ||
			event.key.toLowerCase() !== 'z' ||
			document.querySelector('dialog') ||
			(event.target as Element).matches(OWN_UNDO)
		)
			return;
		event.preventDefault();
		if (event.shiftKey) history.redo();
		else history.undo();
	}
</script>

<svelte:window onkeydown={press} />

<div class="row bar">
	<b>Your changes</b>
	{#if !changed}<span class="soft">None yet.</span>{/if}
	<ul aria-label="Your changes">
		{#each draft.interventions as item, i (i)}
			<li>
				<button
					aria-label="Edit {shortLabel(item)}"
					title={describe(item, playground.labelOf)}
					onclick={() => (editing = i)}
				>
					{shortLabel(item)}
				</button>
				<button
					aria-label="Remove {shortLabel(item)}"
					onclick={() => playground.edit({ interventions: draft.interventions.toSpliced(i, 1) })}
				>
					×
				</button>
			</li>
		{/each}
	</ul>
	<button onclick={() => (editing = draft.interventions.length)}>Scale or patch…</button>
	{#if changed}<button title="Take these changes to the Study page" onclick={toStudy}>
			Test on many cases
		</button>{/if}
	<AsideChanges {playground} />
	<SaveScene {playground} />
	<span class="actions push">
		<button disabled={!history.canUndo} onclick={() => history.undo()}>Undo</button>
		<button disabled={!history.canRedo} onclick={() => history.redo()}>Redo</button>
		<button
			disabled={!changed}
			title="Remove all changes to the model and keep the text"
			onclick={() => playground.edit({ interventions: [] })}
		>
			Reset
		</button>
		<button
			disabled={isExample}
			title="Go back to the opening example"
			onclick={() => history.set(exampleDraft(draft.model))}
		>
			Start over
		</button>
	</span>
</div>
{#if editing !== undefined}<InterventionDialog
		{playground}
		index={editing}
		onclose={() => (editing = undefined)}
	/>{/if}

<style>
	ul {
		display: flex;
		flex-wrap: wrap;
		gap: 4px;
		margin: 0;
		padding: 0;
	}
	ul:empty {
		display: none;
	}
	li {
		display: flex;
		padding: 0 4px;
		border-radius: 13px;
		background: color-mix(in srgb, var(--down) 16%, var(--panel));
	}
	li button {
		padding: 0 4px;
		border: 0;
		background: none;
		font-size: 12px;
	}
	.actions {
		display: flex;
		gap: 6px;
	}
</style>
