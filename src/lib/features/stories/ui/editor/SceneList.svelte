<script lang="ts">
	import { exampleDraft } from '$lib/app/session/draft';
	import { UserAction } from '$lib/app/ui/widgets/action.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { DEFAULT_SETTINGS } from '$lib/features/picture';
	import { blankScene, newScene, type Scene } from '../../scene';
	import { slideOf } from '../../talks/slide/slide';
	import { sceneOfOffer } from '../scene-saver';
	import type { Stories } from '../stories.svelte';
	import Slide from '../talks/slide/Slide.svelte';

	const { stories, onblank }: { stories: Stories; onblank: () => void } = $props();
	const { session } = $derived(stories);
	const adding = new UserAction();

	const NEW: Record<string, (model: string) => Scene> = {
		'The playground’s case': () => sceneOfOffer({ view: 'pair' }, session),
		'A new case': (model) => (onblank(), blankScene(model)),
		'A hundred patients': (model) =>
			newScene({ view: 'crowd', draft: exampleDraft(model), template: DEFAULT_SETTINGS.condition }),
		'Plain text': (model) => newScene({ view: 'text', draft: exampleDraft(model) })
	};
</script>

<ol aria-label="Scenes">
	{#each stories.story.scenes as { title }, i (i)}
		<li>
			<button
				aria-current={i === stories.chosen}
				aria-label="Scene {i + 1}: {title}"
				{title}
				onclick={() => (stories.chosen = i)}
			>
				<span aria-hidden="true"><Slide slide={slideOf(stories, i)} /></span>
			</button>
		</li>
	{/each}
</ol>
{#if !stories.full}
	<div class="row small" role="group" aria-label="Add a scene">
		<b>Add</b>
		{#each Object.entries(NEW) as [name, make] (name)}
			<button class="link soft" onclick={() => adding.run(() => stories.append(make(session.draft.model)))}>
				{name}
			</button>
		{/each}
	</div>
{/if}
{#if adding.error}<Notice kind="error">{adding.error}</Notice>{/if}

<style>
	ol {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(84px, 1fr));
		gap: 8px;
		list-style: none;
	}
	.link {
		min-height: 24px;
	}
	li button {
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
	[aria-current='true'] {
		box-shadow: 0 0 0 2.5px var(--ink);
	}
	:focus-visible {
		outline-offset: 3px;
	}
</style>
