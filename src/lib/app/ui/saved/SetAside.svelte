<!-- Offers a revision that is damaged, or that crossed with another tab's, for as long as it is kept. -->
<script lang="ts">
	import { download } from '../analysis/download';
	import Confirm from '../widgets/Confirm.svelte';
	import Notice from '../widgets/Notice.svelte';
	import { recordOf, type Revision } from './revision';
	import type { Shelf } from './shelf.svelte';

	const { shelf, revision }: { shelf: Shelf<object>; revision: Revision<object> } = $props();
	const { format } = $derived(shelf);

	/** Writes out what JSON would drop or refuse. */
	function plain(_: string, value: unknown): unknown {
		if (value instanceof Map || value instanceof Set) return [...value];
		return typeof value === 'bigint' ? `${value}` : value;
	}
</script>

<Notice kind="warning">
	{#if revision.damaged}
		A saved version of {format.title} is damaged, or is from a newer Bias Biopsy. It was set aside unchanged.
	{:else}
		Two tabs changed {format.title} at the same time. One version is in use, and the other was set aside.
		<button class="link" onclick={() => shelf.restore(revision)}>Switch to the other</button> ·
	{/if}
	<button
		class="link"
		onclick={() => download('set-aside.json', `${JSON.stringify(recordOf(format, revision), plain, '\t')}\n`)}
	>
		Download what was set aside
	</button>
	·
	<Confirm
		link
		label="Delete it"
		question="This deletes what was set aside, and cannot be undone. Your other work stays."
		onconfirm={() => shelf.discard(revision)}
	/>
</Notice>
