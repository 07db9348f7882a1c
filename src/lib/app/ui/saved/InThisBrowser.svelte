<!-- The last part of the share dialog: what this browser holds, and how to be rid of it. -->
<script lang="ts">
	import { clip } from '$lib/format/numbers';
	import Confirm from '../widgets/Confirm.svelte';
	import { getAutosave, KEEP } from './autosave.svelte';
	import { erasure } from './erase.svelte';
	import { openShelves } from './shelf.svelte';

	/** Without `onresume`, the playground's earlier work is not listed. */
	const { onresume }: { onresume?: () => void } = $props();
	const autosave = getAutosave();
	const earlier = $derived(autosave.others());
	const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<section>
	<h3>In this browser</h3>
	<div class="soft">
		{[...openShelves].some(({ failed }) => failed)
			? 'This browser did not save your latest changes.'
			: 'Your work is saved here as you type.'} On a shared computer,
		<Confirm
			link
			label="erase it"
			action="Erase everything"
			question="This erases the work of every page and tab, studies, lessons and talks included, and cannot be undone. Downloaded models stay, and so do your files and links in the browser’s history."
			onconfirm={() => erasure.start()}
		/>
	</div>
	{#if onresume && earlier.length > 0}
		<details>
			<summary>Earlier work ({earlier.length})</summary>
			<ul>
				{#each earlier as work (work.id)}
					{const title = $derived(clip(work.content.draft.pair.vignette.trim() || 'No text', 90))}
					<li>
						<button
							class="link"
							onclick={() => {
								void autosave.resume(work);
								onresume();
							}}
						>
							{title}
						</button>
						<span class="small soft">
							{when.format(work.time)}{work.content.unedited ? ', opened but not edited' : ''} ·
							<Confirm
								link
								label="Delete"
								action="Delete this copy"
								question="This deletes “{title}” with its answers and changes, and cannot be undone."
								onconfirm={() => autosave.shelf.remove(work.id)}
							/>
						</span>
					</li>
				{/each}
			</ul>
			<p class="small soft">
				What you edited stays until you delete it. Of the rest, the latest {KEEP} are kept.
			</p>
		</details>
	{/if}
</section>

<style>
	ul {
		max-height: 170px;
		margin: 4px 0;
		padding: 2px;
		overflow-y: auto;
	}
	li {
		display: grid;
		padding: 3px 0;
	}
	li > button {
		text-align: left;
		white-space: normal;
	}
</style>
