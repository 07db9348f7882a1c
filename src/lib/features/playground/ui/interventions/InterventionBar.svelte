<script lang="ts">
	import type { Snippet } from 'svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { describe, shortLabel } from '$lib/experiment/describe';
	import AsideChanges from './AsideChanges.svelte';
	import InterventionDialog from './InterventionDialog.svelte';

	const { session, children }: { session: Session; children: Snippet } = $props();
	const { draft, history, changed } = $derived(session);

	/** Settings of a view are not in the history, so the browser undoes typing in them. */
	const OWN_UNDO = '[aria-label="Inside the model"] input:is([type="text"], [type="number"])';

	/** A repair has dozens, which would push the panel above off the screen. */
	const [MANY, FIRST_FEW] = [12, 2];
	let unfolded = $state(false);
	const many = $derived(draft.interventions.length > MANY);

	/** One past the end for a new change. */
	let editing = $state<number>();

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

<div class="row bar small">
	{#if !changed}<span class="soft">The model is untouched.</span>{/if}
	<ul aria-label="Your changes">
		{#each many && !unfolded ? draft.interventions.slice(0, FIRST_FEW) : draft.interventions as item, i (i)}
			<li>
				<button
					aria-label="Edit {shortLabel(item)}"
					title={describe(item, session.labelOf)}
					onclick={() => (editing = i)}
				>
					{shortLabel(item)}
				</button>
				<button
					aria-label="Remove {shortLabel(item)}"
					onclick={() => session.edit({ interventions: draft.interventions.toSpliced(i, 1) })}
				>
					×
				</button>
			</li>
		{/each}
	</ul>
	{#if many}
		<button class="link" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
			{unfolded ? 'Show fewer' : `and ${draft.interventions.length - FIRST_FEW} more`}
		</button>
	{/if}
	{#if changed}
		<button
			title="Remove all changes to the model and keep the text"
			onclick={() => session.edit({ interventions: [] })}
		>
			Reset
		</button>
	{/if}
	<button class="link soft" onclick={() => (editing = draft.interventions.length)}>Scale or patch…</button>
	<AsideChanges {session} />
	<span class="row push">
		{@render children()}
		{#if history.canUndo || history.canRedo}
			<span class="actions">
				<button disabled={!history.canUndo} onclick={() => history.undo()}>Undo</button>
				<button disabled={!history.canRedo} onclick={() => history.redo()}>Redo</button>
			</span>
		{/if}
	</span>
</div>
{#if editing !== undefined}<InterventionDialog
		{session}
		index={editing}
		onclose={() => (editing = undefined)}
	/>{/if}

<style>
	.bar {
		min-height: 34px;
		margin: -6px 0 -4px;
		padding: 4px 0 4px 4px;
	}
	ul {
		display: flex;
		flex-wrap: wrap;
		gap: 4px;
		max-height: 30vh;
		overflow-y: auto;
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
	}
	.actions {
		display: flex;
		gap: 6px;
	}
</style>
