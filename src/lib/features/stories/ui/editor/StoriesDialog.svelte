<script lang="ts">
	import OpenFile from '$lib/app/ui/share/OpenFile.svelte';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import { clip, counted } from '$lib/format/numbers';
	import { SHIPPED } from '../../shipped';
	import { editionOf, isLesson, MAX_STORY_BYTES, titleOf, type Story } from '../../story';
	import type { Stories } from '../stories.svelte';

	interface Props {
		stories: Stories;
		onopen: (input: unknown) => void;
		onclose: () => void;
	}

	const { stories, onopen, onclose }: Props = $props();
	const own = $derived(stories.shelf.all);
	const all = $derived(own.map(({ content }) => content));

	function add(story?: Story): void {
		void stories.add(story);
		onclose();
	}
</script>

{#snippet choice(id: string, story: Story, more: string)}
	<label>
		<input type="radio" name="story" checked={id === stories.id} onchange={() => (stories.id = id)} />
		<span>
			{clip(titleOf(story), 60)}
			<span class="small soft">
				{isLesson(story) ? 'Lesson' : 'Talk'}, {counted(story.scenes.length, 'scene')}{more}
			</span>
		</span>
	</label>
{/snippet}

<Dialog title="Your stories" {onclose}>
	{#each own as { id, content } (id)}
		{const edition = $derived(editionOf(content, all))}
		<div class="row">
			{@render choice(
				id,
				content,
				`${edition && `, ${edition}`}${stories.isUnsaved(id) ? ', not saved' : ''}`
			)}
			{#if id === stories.id}
				<span class="row push">
					<button
						class="link"
						title="Go on with a copy, and keep this version as it is"
						onclick={() => add({ ...content, edited: new Date().toISOString() })}
					>
						New version
					</button>
					<Confirm
						link
						label="Delete"
						question="“{titleOf(content)}” will be gone from this browser, with its {counted(
							content.scenes.length,
							'scene'
						)} and all their words. Only its file or link brings it back."
						onconfirm={() => stories.shelf.remove(id)}
					/>
				</span>
			{/if}
		</div>
	{/each}
	<details open={own.length === 0 || stories.shipped}>
		<summary>Ours, to give or to copy</summary>
		<div class="stack tight">
			{#each SHIPPED as story (story)}{@render choice(story.basis, story, '')}{/each}
		</div>
	</details>
	<div class="row">
		<button onclick={() => add()}>New story</button>
		<OpenFile {onopen} limit={MAX_STORY_BYTES}>Open a file…</OpenFile>
		<form method="dialog" class="push"><button class="primary">Done</button></form>
	</div>
</Dialog>

<style>
	label .small {
		display: block;
	}
	details > div {
		margin-top: 6px;
	}
</style>
