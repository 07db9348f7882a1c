<script lang="ts">
	import { messageOf } from '../../experiment/errors';
	import Notice from '../controls/Notice.svelte';
	import { slideOf } from './slide/slide';
	import Slide from './slide/Slide.svelte';
	import { MAX_SCENES, type Scene } from './talk';
	import type { Talks } from './talks.svelte';

	const { talks, index, onchoose }: { talks: Talks; index: number; onchoose: (index: number) => void } =
		$props();
	const { scenes } = $derived(talks.talk);
	const full = $derived(scenes.length >= MAX_SCENES);
	let deleted = $state.raw<{ talk: string; scene: Scene; index: number }>();
	let error = $state<string>();

	function put(scene: Scene, at: number, others: Scene[] = scenes): void {
		talks.edit({ scenes: others.toSpliced(at, 0, scene) });
		onchoose(at);
	}

	function move(by: number): void {
		if (scenes[index + by]) put(scenes[index], index + by, scenes.toSpliced(index, 1));
	}

	function remove(): void {
		const gone = { scene: scenes[index], index };
		talks.edit({ scenes: scenes.toSpliced(index, 1) });
		deleted = { ...gone, talk: talks.id };
	}

	function undo(): void {
		put(deleted!.scene, deleted!.index);
		deleted = undefined;
	}

	function add(): void {
		try {
			talks.addScene(talks.playground.draft);
			onchoose(scenes.length - 1);
			error = undefined;
		} catch (thrown) {
			error = messageOf(thrown);
		}
	}
</script>

<div class="row">
	<button disabled={full} onclick={add}>Add the playground as a scene</button>
	{#if scenes.length > 0}
		<button disabled={full} onclick={() => put(scenes[index], index + 1)}>Duplicate</button>
		<button onclick={() => move(-1)}>Move earlier</button>
		<button onclick={() => move(1)}>Move later</button>
		<button onclick={remove}>Delete scene</button>
	{/if}
	{#if deleted?.talk === talks.id && !full}<button class="link" onclick={undo}>
			Bring the scene back
		</button>{/if}
</div>
{#if error}<Notice kind="error">{error}</Notice>{/if}
<ol aria-label="Scenes">
	{#each scenes as { title }, i (i)}
		<li>
			<button aria-current={i === index} aria-label="Scene {i + 1}: {title}" onclick={() => onchoose(i)}>
				<span aria-hidden="true"><Slide slide={slideOf(talks, i)} /></span>
			</button>
		</li>
	{/each}
</ol>

<style>
	.row {
		gap: 6px;
	}
	ol {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(124px, 1fr));
		gap: 8px;
		margin: 0;
		padding: 0;
		list-style: none;
	}
	li button {
		display: block;
		width: 100%;
		height: auto;
		padding: 0;
		overflow: hidden;
	}
	span {
		display: block;
		aspect-ratio: 16 / 9;
	}
	[aria-current='true'] {
		box-shadow: 0 0 0 2.5px var(--ink);
	}
	li :focus-visible {
		outline-offset: 3px;
	}
</style>
