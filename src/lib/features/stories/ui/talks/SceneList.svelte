<script lang="ts">
	import { UserAction } from '$lib/app/ui/widgets/action.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { slideOf } from '../../talks/slide/slide';
	import Slide from './slide/Slide.svelte';
	import type { Talks } from './talks.svelte';

	const { talks }: { talks: Talks } = $props();
	const adding = new UserAction();

	const add = (): Promise<void> => adding.run(() => talks.addScene(talks.session.draft));
</script>

<ol aria-label="Scenes">
	{#each talks.talk.scenes as { title }, i (i)}
		<li>
			<button
				aria-current={i === talks.chosen}
				aria-label="Scene {i + 1}: {title}"
				{title}
				onclick={() => (talks.chosen = i)}
			>
				<span aria-hidden="true"><Slide slide={slideOf(talks, i)} /></span>
			</button>
		</li>
	{/each}
	{#if !talks.full}
		<li><button class="add small soft" onclick={add}>Add from the playground</button></li>
	{/if}
</ol>
{#if adding.error}<Notice kind="error">{adding.error}</Notice>{/if}

<style>
	ol {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
		gap: 8px;
		list-style: none;
	}
	button {
		display: block;
		width: 100%;
		height: auto;
		aspect-ratio: 16 / 9;
		padding: 0;
		overflow: hidden;
	}
	span {
		display: block;
		height: 100%;
	}
	.add {
		border-style: dashed;
		border-color: var(--ghost);
		background: none;
		line-height: 1.2;
		white-space: normal;
	}
	[aria-current='true'] {
		box-shadow: 0 0 0 2.5px var(--ink);
	}
	:focus-visible {
		outline-offset: 3px;
	}
</style>
