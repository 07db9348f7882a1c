<!-- What a look-up came to: why the model would not run, or what it is and the way to use it. -->
<script lang="ts">
	import { megabytes } from '$lib/app/session/download-wording';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { totalBytes, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
	import type { Finder } from './finder.svelte';
	import ModelFacts from './ModelFacts.svelte';

	const { finder, onaccept }: { finder: Finder; onaccept: (entry: CatalogueEntry) => void } = $props();

	/** The box for the name is often at the foot of the window. */
	const reveal = (element: Element): void => element.scrollIntoView({ block: 'nearest' });
</script>

<div role="status" aria-label="Look-up">
	{#if finder.busy}
		<p class="soft">{finder.busy}</p>
	{:else if finder.found}
		{const { entry, blobs, stored, replaces } = $derived(finder.found)}
		<div class="well found" {@attach reveal}>
			<ModelFacts {entry} open />
			{#if replaces}
				<Notice kind="warning">
					This replaces revision {replaces.slice(0, 7)} in your list. Your changes stay, and results are computed
					again: in other weights the same heads may do other things.
				</Notice>
			{/if}
			<button class="primary" onclick={() => onaccept(finder.accept())}>
				{blobs ? 'Use this folder' : stored ? 'Use it' : `Download and use (${megabytes(totalBytes(entry))})`}
			</button>
		</div>
	{/if}
</div>
{#if finder.error}<div {@attach reveal}><Notice kind="error">{finder.error}</Notice></div>{/if}

<style>
	[role='status']:not(:has(*)) {
		position: absolute;
	}
	.found {
		display: grid;
		justify-items: start;
		gap: 6px;
		padding: 12px 14px;
	}
</style>
