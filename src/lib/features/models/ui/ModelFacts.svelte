<script lang="ts">
	import { megabytes } from '$lib/app/session/download-wording';
	import { HUB, totalBytes, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
	import { isCommit } from '$lib/model/checkpoint/hub-name';

	/** `open` shows the source at once, for a model that the user has yet to accept. */
	const { entry, open = false }: { entry: CatalogueEntry; open?: boolean } = $props();
	const { id, revision } = $derived(entry);
	const source = $derived(entry.packOf ?? entry);
</script>

<h3>{entry.title}</h3>
{#if entry.about}<p>{entry.about}</p>{/if}
<details class="small soft" {open}>
	<summary>Licence and source</summary>
	<p>Licence: {entry.licence}. Size: {megabytes(totalBytes(entry))}.</p>
	<p>{id}, revision <span title={revision}>{revision.slice(0, 7)}</span></p>
	{#if isCommit(source.revision)}
		<a href="{HUB}/{source.id}" target="_blank" rel="external noreferrer">Model card on Hugging Face</a>
	{/if}
</details>

<style>
	h3 {
		font: 600 17px/1.25 var(--serif);
	}
	h3,
	p {
		overflow-wrap: anywhere;
	}
</style>
