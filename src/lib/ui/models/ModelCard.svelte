<script lang="ts">
	import { shortLabel } from '../../experiment/describe';
	import { totalBytes, type CatalogueEntry } from '../../model/checkpoint/catalogue';
	import type { Playground } from '../state/playground.svelte';
	import ModelFacts from './ModelFacts.svelte';
	import type { Shelf } from './shelf.svelte';
	import { megabytes } from './words';

	interface Props {
		entry: CatalogueEntry;
		playground: Playground;
		shelf: Shelf;
		onuse: (entry: CatalogueEntry) => void;
	}

	const { entry, playground, shelf, onuse }: Props = $props();
	const { engine, models } = $derived(playground);
	const current = $derived(entry.id === engine.entry.id);
	const { bytes, whole } = $derived(shelf.contents?.holdings[entry.id] ?? { bytes: 0, whole: false });
	/** Models share small files, such as a tokenizer. Those alone are no download that was begun. */
	const begun = $derived(bytes > totalBytes(entry) / 50 || (current && bytes > 0));
	const aside = $derived(current ? [] : (playground.aside.get(entry.id) ?? []));
	const added = $derived(!models.catalogue.includes(entry));
</script>

<li class={{ current }} aria-label={entry.title}>
	<ModelFacts {entry} />
	{#if aside.length > 0}
		<p class="small">Your changes to it are kept: {aside.map(shortLabel).join(', ')}</p>
	{/if}
	<div class="row">
		{#if current && engine.running}
			<b>✓ In use</b>
		{:else if current && engine.loading}
			<progress value={engine.progress.fraction} aria-label="Loading {entry.title}"></progress>
			<button onclick={() => playground.stop()}>Pause</button>
		{:else}
			<button onclick={() => onuse(entry)}>
				{whole ? 'Use' : `${begun ? 'Resume' : 'Download'} (${megabytes(totalBytes(entry) - bytes)})`}
			</button>
		{/if}
		{#if !(current && engine.loading)}
			<span class="small soft push">
				{#if whole}Stored{:else if begun}{megabytes(bytes)} stored{/if}
			</span>
			{#if begun || added}
				<button class="link small" aria-label="Delete {entry.title}" onclick={() => shelf.delete(entry)}>
					Delete
				</button>
			{/if}
		{/if}
	</div>
</li>

<style>
	li {
		display: flex;
		flex-direction: column;
		gap: 6px;
		min-width: 0;
		padding: 14px 16px;
		border: 1px solid var(--line);
		border-radius: 12px;
		background: var(--panel);
	}
	.current {
		border-color: var(--ink);
		box-shadow: 0 0 0 1px var(--ink);
	}
	div {
		min-height: 32px;
		margin-top: auto;
		padding-top: 6px;
	}
	progress {
		flex: 1;
	}
</style>
