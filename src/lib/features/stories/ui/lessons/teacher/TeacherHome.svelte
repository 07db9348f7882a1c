<script lang="ts">
	import { resolve } from '$app/paths';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import { blankScene } from '../../../scene';
	import { headingOf, idOf, isShipped, titleOf, type Story } from '../../../story';
	import { shelve } from '../../saved-stories';
	import { routeOf, toEditor } from '../address';
	import Bar from '../Bar.svelte';
	import type { Notebook } from '../notebook.svelte';

	const { notebook }: { notebook: Notebook } = $props();
	const TOOLS = [
		['key', 'Answer key'],
		['worksheet', 'Worksheet'],
		['edit', 'Edit']
	] as const;
	const session = getSession();

	function start(): Promise<void> {
		const scenes = [{ ...blankScene(session.draft.model), step: {} }];
		return toEditor(session, shelve(notebook.stories, { title: 'My lesson', scenes }));
	}

	function remove(lesson: Story): void {
		for (const { id, content } of notebook.stories.all)
			if (idOf(content) === idOf(lesson)) void notebook.stories.remove(id);
	}
</script>

<Bar title="For teachers"><button class="primary" onclick={start}>Make your own lesson</button></Bar>
<section class="card">
	<h3>The week before</h3>
	<p class="soft">
		Read the answer key: our lessons are model-written, and not clinically reviewed. Edit one, or make your
		own from any view that you save as a scene. Share it as a link or a file.
	</p>
	<table class="data">
		<tbody>
			{#each notebook.lessons as lesson (idOf(lesson))}
				{const id = $derived(idOf(lesson))}
				<tr>
					<th scope="row">{headingOf(lesson, notebook.lessons)}</th>
					<td>
						<span class="row">
							{#if !isShipped(lesson)}
								<Confirm
									label="Remove"
									question="“{headingOf(
										lesson,
										notebook.lessons
									)}” will be gone from this browser. Only its file or link brings it back. Your answers are kept for that."
									onconfirm={() => remove(lesson)}
								/>
							{/if}
							{#each TOOLS as [view, name] (view)}
								<a href={resolve(routeOf({ lesson: id, view }))} aria-label="{name}: {titleOf(lesson)}">
									{name}
								</a>
							{/each}
						</span>
					</td>
				</tr>
			{/each}
		</tbody>
	</table>
</section>
<section class="card">
	<h3>The day before</h3>
	<p class="soft">
		Send students the address of <a href={resolve(routeOf())}>the lessons</a>, and ask them to leave it open
		until the model has downloaded and the top of the page says “Ready offline”. Those who do not can still
		take part, on recorded results. They need the model only to go beyond the tasks, as with a case of their
		own.
	</p>
</section>
<section class="card">
	<h3>After the class</h3>
	<p class="soft">Each student hands in one file, with their predictions, results and written answers.</p>
	<p><a href={resolve(routeOf({ view: 'class' }))}><b>See the class’s results</b></a></p>
</section>

<style>
	table.data :is(th, td) {
		padding-block: 6px;
		vertical-align: middle;
	}
	td .row {
		justify-content: end;
		column-gap: 18px;
	}
</style>
