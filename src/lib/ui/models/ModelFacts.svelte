<script lang="ts">
	import { totalBytes, type CatalogueEntry } from '../../model/checkpoint/catalogue';
	import { megabytes } from './words';

	const { entry }: { entry: CatalogueEntry } = $props();
</script>

<h3>{entry.title}</h3>
{#if entry.about}<p>{entry.about}</p>{/if}
<p class="small soft">
	{entry.classes ? 'Classifies a text' : entry.encoder ? 'Fills in a blank' : 'Continues a text'} · {megabytes(
		totalBytes(entry)
	)}<br />
	Licence: {entry.licence}<br />
	{entry.id} <span title="Revision {entry.revision}">@{entry.revision.slice(0, 7)}</span>
</p>

<style>
	h3 {
		font: 600 17px/1.25 var(--serif);
	}
	h3,
	p {
		overflow-wrap: anywhere;
	}
</style>
