<!-- Asks about a model that a link or a file names, and that is not in the list. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import Dialog from '../controls/Dialog.svelte';
	import { Finder } from './finder.svelte';
	import FolderButton from './FolderButton.svelte';
	import Found from './Found.svelte';
	import type { Models } from './models.svelte';

	const { models }: { models: Models } = $props();
	const { id, settle } = untrack(() => models.wanted!);
	const finder = untrack(() => new Finder(models));
	const isFolder = /^(local\/|[./~]|\w:\\)/.test(id);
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
			{#if isFolder || finder.error}<FolderButton {finder} />{/if}
			{#if !isFolder}<button class="primary" onclick={() => finder.name(id)}>Look it up</button>{/if}
		{/if}
	</div>
</Dialog>
