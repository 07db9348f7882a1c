<script lang="ts">
	import { clip, counted } from '../../viz/format';
	import Dialog from '../controls/Dialog.svelte';
	import OpenFile from '../share/OpenFile.svelte';
	import { EXAMPLE, type Talks } from './talks.svelte';

	const { talks, onopen, onclose }: { talks: Talks; onopen: (input: unknown) => void; onclose: () => void } =
		$props();
	let deleting = $state<string>();
</script>

<Dialog title="Talks saved in this browser" {onclose}>
	{#each [...talks.own, EXAMPLE] as { id, content: { title, scenes } } (id)}
		<div class="row">
			<label>
				<input type="radio" name="talk" checked={id === talks.id} onchange={() => (talks.id = id)} />
				{clip(title, 44) || 'Untitled'}
				<span class="soft">
					{id === EXAMPLE.id ? 'the five-minute example' : counted(scenes.length, 'scene')}
				</span>
			</label>
			{#if id === talks.id && id !== EXAMPLE.id}
				<button class="link soft push" onclick={() => (deleting === id ? talks.remove() : (deleting = id))}>
					{deleting === id ? 'Delete for good?' : 'Delete'}
				</button>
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
