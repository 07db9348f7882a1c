<!-- The last part of the share dialog: what this browser holds, and how to be rid of it. -->
<script lang="ts">
	import Confirm from '../widgets/Confirm.svelte';
	import { getAutosave, KEEP } from './autosave.svelte';
	import EarlierWork from './EarlierWork.svelte';
	import { erasure } from './erase.svelte';
	import { openShelves } from './shelf.svelte';

	/** Without `onresume`, the playground's earlier work is not listed. */
	const { onresume }: { onresume?: () => void } = $props();
	const autosave = getAutosave();
	const earlier = $derived(autosave.others());
	const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

	async function erase(): Promise<void> {
		// An erasure spares the settings of models, but must not spare what was set aside among them.
		for (const shelf of [...openShelves].filter(({ format }) => !format.large))
			for (const revision of shelf.aside) await shelf.discard(revision);
		erasure.start();
	}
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
			onconfirm={erase}
		/>
	</div>
	{#if onresume && earlier.length > 0}
		<details>
			<summary>Earlier work ({earlier.length})</summary>
			<EarlierWork
				works={earlier}
				describe={({ time, content: { draft, unedited } }) => ({
					title: draft.pair.vignette.trim() || 'No text',
					detail: when.format(time) + (unedited ? ', opened but not edited' : '')
				})}
				onresume={(work) => {
					void autosave.resume(work);
					onresume();
				}}
				ondelete={({ id }) => autosave.shelf.remove(id)}
			/>
			<p class="small soft">
				What you edited stays until you delete it. Of the rest, the latest {KEEP} are kept.
			</p>
		</details>
	{/if}
</section>
