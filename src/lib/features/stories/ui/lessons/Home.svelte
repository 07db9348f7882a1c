<script lang="ts">
	import { resolve } from '$app/paths';
	import OpenFile from '$lib/app/ui/share/OpenFile.svelte';
	import { counted, sentenceCase } from '$lib/format/numbers';
	import { editionOf, idOf, isShipped, MAX_STORY_BYTES, numberOf, titleOf } from '../../story';
	import { routeOf } from './address';
	import type { Notebook } from './notebook.svelte';
	import Glossary from './text/Glossary.svelte';

	const { notebook, onopen }: { notebook: Notebook; onopen: (input: unknown) => unknown } = $props();
</script>

<div class="opening">
	<h2>Six short lessons on bias inside a language model</h2>
	<p>
		About 15 to 20 minutes each. You learn to ask, check, locate and repair. In each step you predict, try it
		on a real model, and then read why. You need no machine learning, and you need not wait for the model to
		download.
	</p>
</div>
<ul class="lessons">
	{#each notebook.lessons as lesson (idOf(lesson))}
		{const done = $derived(notebook.progressIn(lesson).answers.filter(({ explained }) => explained).length)}
		{const total = $derived(lesson.scenes.length)}
		<li class="card">
			<span class="small soft">
				{isShipped(lesson) ? `Lesson ${numberOf(lesson)}` : sentenceCase(editionOf(lesson, notebook.lessons))}
			</span>
			<h3><a href={resolve(routeOf({ lesson: idOf(lesson) }))}>{titleOf(lesson)}</a></h3>
			<p class="soft">{lesson.summary}</p>
			<span class="row small soft foot">
				{#if done > 0}<progress aria-hidden="true" value={done} max={total}></progress>{/if}
				{done === total ? '✓ Done' : done > 0 ? `${done} of ${total} steps` : counted(total, 'step')}
			</span>
		</li>
	{/each}
</ul>
<div class="row">
	<a href={resolve(routeOf({ view: 'mine' }))}>See and hand in your work</a>
	<a class="push" href={resolve(routeOf({ view: 'teach' }))}>For teachers</a>
	<OpenFile {onopen} limit={MAX_STORY_BYTES}>Open a lesson or a hand-in…</OpenFile>
</div>
<details class="card">
	<summary>Glossary</summary>
	<Glossary />
</details>
<p class="small soft">Our six lessons and their cases are model-written, and not clinically reviewed.</p>

<style>
	.lessons {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
		gap: 12px;
	}
	li.card {
		position: relative;
		gap: 4px;
		overflow-wrap: anywhere;
		&:hover {
			border-color: var(--ghost);
		}
	}
	li h3 {
		font: 600 18px/1.25 var(--serif);
	}
	li a {
		text-decoration: none;
	}
	/* The whole card is the link. */
	li a::after {
		content: '';
		position: absolute;
		inset: 0;
	}
	.foot {
		margin-top: auto;
		padding-top: 6px;
	}
	progress {
		width: 80px;
	}
</style>
