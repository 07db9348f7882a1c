<!-- Asks about a model that a link or a file names, and that is not in the list. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import type { Models } from '$lib/app/ui/session/models.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import { InputError, quote } from '$lib/experiment/errors';
	import { weightsSha256, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
	import { checkPurpose } from '$lib/model/classifier';
	import { Finder } from './finder.svelte';
	import FolderButton from './FolderButton.svelte';
	import Found from './Found.svelte';

	const { models }: { models: Models } = $props();
	const { id, commit, weights, settle } = untrack(() => models.wanted!);
	const finder = untrack(() => new Finder(models, check));
	const isFolder = (weights && !commit) || /^(local\/|[./~]|\w:\\)/.test(id);

	/** The changes that came with the link or file would be applied to whatever is accepted here. */
	function check(entry: CatalogueEntry, folder?: string): void {
		checkPurpose(entry, 'language');
		const named = entry.id === id || folder === id.split(/[\\/]/).findLast(Boolean);
		if (!folder || (weights ? weightsSha256(entry) === weights : named)) return;
		throw new InputError(
			`${quote(folder)} ${weights ? 'holds other weights' : 'has another name'}, so it is not that model. ` +
				'Open another folder, or add this one on the Models page.'
		);
	}

	const lookUp = (): Promise<void> => finder.name(commit ? `${id.split('@')[0]}@${commit}` : id);
</script>

<Dialog title="This needs another model" onclose={() => settle()}>
	<p>It was made with <b>{id.slice(0, 200)}</b>, which is not in your list of models.</p>
	<p class="soft">
		{#if isFolder}That is a folder on somebody’s computer. If you have its files, open them here.
		{:else}Looking it up sends its name to {new URL(models.hub).host} and reads a few megabytes. You see its size
			before its weights are downloaded.{/if}
	</p>
	<Found {finder} onaccept={settle} />
	<div class="row push">
		<button onclick={() => settle()}>Not now</button>
		{#if !finder.found}
			<FolderButton {finder} />
			{#if !isFolder}<button class="primary" onclick={lookUp}>Look it up</button>{/if}
		{/if}
	</div>
</Dialog>
