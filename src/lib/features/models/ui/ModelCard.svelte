<script lang="ts">
	import { megabytes } from '$lib/app/session/download-wording';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import { shortLabel } from '$lib/experiment/describe';
	import { totalBytes, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
	import type { Downloads } from './downloads.svelte';
	import LoadProgress from './LoadProgress.svelte';
	import ModelFacts from './ModelFacts.svelte';

	interface Props {
		entry: CatalogueEntry;
		session: Session;
		downloads: Downloads;
		onuse: (entry: CatalogueEntry) => void;
	}

	const { entry, session, downloads, onuse }: Props = $props();
	const { engine, models } = $derived(session);
	const current = $derived(entry.id === engine.entry.id);
	const { bytes, whole } = $derived(downloads.contents?.holdings[entry.id] ?? { bytes: 0, whole: false });
	/** Models share small files, such as a tokenizer. Those alone are no download that was begun. */
	const begun = $derived(bytes > totalBytes(entry) / 50);
	const aside = $derived(session.draft.aside?.find(({ model }) => model === entry.id)?.interventions ?? []);
	const added = $derived(!models.catalogue.includes(entry));
	const [inUse, loading] = $derived([current && engine.running, current && engine.loading]);
	const action = $derived.by(() => {
		if (inUse) return '✓ In use';
		if (loading) return 'Pause';
		if (whole) return 'Use';
		return begun
			? `Resume (${megabytes(totalBytes(entry) - bytes)})`
			: `Download (${megabytes(totalBytes(entry))})`;
	});
</script>

<li class={['card stack tight', { current }]} aria-label={entry.title}>
	<ModelFacts {entry} />
	{#if aside.length > 0}
		<p class="small">Your changes to it are kept: {aside.map(shortLabel).join(', ')}</p>
	{/if}
	{#if current && engine.failure}<p class="small failure">
			It is not running. The top of the page says why.
		</p>{/if}
	<div class="row">
		<!-- One button in every state, so that it keeps the focus. -->
		<button
			aria-label="{action}: {entry.title}"
			aria-disabled={inUse}
			onclick={() => (loading ? session.loader.stop() : onuse(entry))}
		>
			{action}
		</button>
		{#if loading}
			<span class="progress"><LoadProgress {engine} /></span>
		{:else}
			<span class="small soft push">{whole ? 'Stored' : ''}</span>
			{#if begun || added}
				<span class="small">
					<Confirm
						link
						label="Delete"
						subject={entry.title}
						question="This deletes its files from this browser{added
							? ', and takes it off your list'
							: ''}. To use it again, you must download it or open its folder again. Your work stays."
						onconfirm={() => downloads.delete(entry)}
					/>
				</span>
			{/if}
		{/if}
	</div>
</li>

<style>
	li {
		padding: 14px 16px;
	}
	.current {
		border-color: var(--ink);
		box-shadow: 0 0 0 1px var(--ink);
	}
	div {
		min-height: 32px;
		padding-top: 6px;
	}
	/* The cards of a row end alike, however long their descriptions are. */
	li > :global(details) {
		margin-top: auto;
	}
	button[aria-disabled='true'] {
		padding: 0;
		border: 0;
		font-weight: 600;
		cursor: default;
	}
	.failure {
		color: var(--error);
	}
	.progress {
		flex: 1;
	}
</style>
