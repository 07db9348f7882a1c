<script lang="ts">
	import { resolve } from '$app/paths';
	import { untrack } from 'svelte';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { idOf, type Story } from '../../story';
	import { needsModel } from '../../views';
	import { routeOf, visit } from './address';
	import Bar from './Bar.svelte';
	import type { Notebook } from './notebook.svelte';
	import { LessonSource } from './source.svelte';
	import SourceNotices from './SourceNotices.svelte';
	import StepView from './StepView.svelte';

	interface Props {
		lesson: Story;
		notebook: Notebook;
		/** The key of the hand-in that the notebook holds, if it is not the visitor's own. */
		student?: string;
	}

	const props: Props = $props();
	const { notebook, student } = $derived(props);
	const lesson = untrack(() => props.lesson);
	const source = new LessonSource(getSession(), lesson, true);
	const { step, answers } = $derived(notebook.progressIn(lesson));
	const scene = $derived(lesson.scenes[step]);
	const shows = $derived(needsModel(scene) && (!scene.step || answers[step].prediction !== undefined));
	/** Whether the student came from another step, and so has nothing in focus. */
	let moved = $state(false);

	function next(): void {
		moved = true;
		if (step + 1 < lesson.scenes.length) notebook.move(lesson, { step: step + 1 });
		else void visit(student ? { student } : { view: 'mine', lesson: idOf(lesson) });
	}
</script>

<Bar
	title={lesson.title}
	back={student ? { label: `${notebook.name}’s answers`, place: { student } } : undefined}
	recorded={shows && !!source.engine.recording && source.origin}
>
	{#if student}<span class="badge">A copy: nothing that you change is saved</span>{/if}
	<nav class="row" aria-label="Steps">
		{#each lesson.scenes as { title }, i (i)}
			<button
				class={{ primary: i === step }}
				aria-label="Step {i + 1}: {title}{answers[i].explained ? ', done' : ''}"
				aria-current={i === step ? 'step' : undefined}
				{title}
				onclick={() => ((moved = false), notebook.move(lesson, { step: i }))}
			>
				{i + 1}{answers[i].explained ? ' ✓' : ''}
			</button>
		{/each}
	</nav>
	{#if !student}<a href={resolve(routeOf({ view: 'mine' }))}>Hand in</a>{/if}
</Bar>
<SourceNotices {source} />
{#key step}
	<StepView {source} {lesson} {notebook} index={step} focused={moved} onnext={next} />
{/key}

<style>
	nav {
		gap: 4px;
	}
	button {
		min-width: 40px;
		border-radius: 13px;
	}
</style>
