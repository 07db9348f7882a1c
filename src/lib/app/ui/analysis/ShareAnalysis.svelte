<!-- Shares an analysis whose definition has `sharing`. Arrivals.svelte opens the link. -->
<script lang="ts" generics="State, Input, Result, Step extends string">
	import { getAutosave } from '../saved/autosave.svelte';
	import InThisBrowser from '../saved/InThisBrowser.svelte';
	import OpenFile from '../share/OpenFile.svelte';
	import ShareDialog from '../share/ShareDialog.svelte';
	import type { AnalysisHost } from './host.svelte';
	import { setupDocument } from './link';

	const { page, onclose }: { page: AnalysisHost<State, Input, Result, Step>; onclose: () => void } = $props();
	const { saved, sharing } = $derived(page.analysis);
	const autosave = getAutosave();

	async function open(input: unknown): Promise<void> {
		await page.arrivals.open(input, autosave);
		onclose();
	}
</script>

<ShareDialog
	title="Share these settings"
	about={sharing!.holds}
	page={saved.pages[0]}
	filename="{saved.kind}-setup.json"
	document={() => setupDocument(page.analysis, page.state, page.model)}
	{onclose}
>
	{#snippet files()}<OpenFile onopen={open}>Open a file…</OpenFile>{/snippet}
	<InThisBrowser />
</ShareDialog>
