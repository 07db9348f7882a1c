<script lang="ts">
	import OpenFile from '$lib/app/ui/share/OpenFile.svelte';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import { clip, counted } from '$lib/format/numbers';
	import { EXAMPLE_TALK, type Talks } from './talks.svelte';

	const { talks, onopen, onclose }: { talks: Talks; onopen: (input: unknown) => void; onclose: () => void } =
		$props();
</script>

<Dialog title="Your talks" {onclose}>
	{#each [...talks.shelf.all, EXAMPLE_TALK] as { id, content: { title, scenes } } (id)}
		<div class="row">
			<label>
				<input type="radio" name="talk" checked={id === talks.id} onchange={() => (talks.id = id)} />
				{clip(title, 44) || 'Untitled'}
				<span class="soft">
					{id === EXAMPLE_TALK.id
						? 'the five-minute example'
						: counted(scenes.length, 'scene')}{talks.isUnsaved(id) ? ', not saved' : ''}
				</span>
			</label>
			{#if id === talks.id && id !== EXAMPLE_TALK.id}
				<span class="push">
					<Confirm
						link
						label="Delete"
						question="“{title || 'Untitled'}” will be gone from this browser, with its {counted(
							scenes.length,
							'scene'
						)} and their notes."
						onconfirm={() => talks.remove()}
					/>
				</span>
			{/if}
		</div>
	{/each}
	<div class="row">
		<button
			onclick={() => {
				talks.add();
				onclose();
			}}
		>
			New talk
		</button>
		<OpenFile {onopen}>Open a file…</OpenFile>
		<form method="dialog" class="push"><button class="primary">Done</button></form>
	</div>
</Dialog>
