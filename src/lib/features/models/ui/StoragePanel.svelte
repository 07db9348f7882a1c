<script lang="ts">
	import { megabytes } from '$lib/app/session/download-wording';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import type { Downloads } from './downloads.svelte';

	const { downloads }: { downloads: Downloads } = $props();
	const { contents } = $derived(downloads);
	let refused = $state(false);

	async function persist(): Promise<void> {
		refused = !(await navigator.storage.persist());
		await downloads.refresh();
	}
</script>

<Panel title="Stored in this browser" grow>
	{#if contents}
		<p>
			{contents.bytes > 0 ? `Models take ${megabytes(contents.bytes)}.` : 'Nothing yet.'}
			{#if contents.free !== undefined}There is room for {megabytes(contents.free)}.{/if}
			A stored model is not downloaded again.
		</p>
		{#if contents.others.length > 0}
			<div>
				{megabytes(contents.others.reduce((sum, [, size]) => sum + size, 0))} of that belongs to no model above,
				such as an audit’s classifier or an older revision.
				<Confirm
					link
					label="Delete those files"
					question="Whatever needs them must be downloaded again. The models above and your work stay."
					onconfirm={() => downloads.remove(contents.others.map(([hash]) => hash))}
				/>
			</div>
		{/if}
		<p class="small soft" role="status">
			{#if contents.persistent}The browser has agreed to keep them.
			{:else if refused}The browser would not promise to keep them. Bookmarking this site often changes its
				mind.
			{:else}
				The browser may delete them when its disk is full.
				{#if contents.persistent === false}
					<button class="link" onclick={persist}>Ask it to keep them</button>
				{/if}
			{/if}
		</p>
	{:else if contents === null}
		<p>
			Nothing can be stored here, so each visit downloads its model again. Allow this site to store data, and
			use a window that is not private.
		</p>
	{/if}
</Panel>
