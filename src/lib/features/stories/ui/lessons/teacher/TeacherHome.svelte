<script lang="ts">
	import { resolve } from '$app/paths';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import { headingOf, idOf, isEdited } from '../../../lessons/formats';
	import { routeOf } from '../address';
	import Bar from '../Bar.svelte';
	import type { Notebook } from '../notebook.svelte';

	const { notebook }: { notebook: Notebook } = $props();
	const TOOLS = [
		['key', 'Answer key'],
		['worksheet', 'Worksheet'],
		['edit', 'Edit']
	] as const;
</script>

<Bar title="For teachers" />
<section class="card">
	<h3>The week before</h3>
	<p class="soft">
		Read the answer key: the lessons are model-written, and not clinically reviewed. Edit a lesson to use your
		own cases, and share it as a link or a file.
	</p>
	<table class="data">
		<tbody>
			{#each notebook.lessons as { lesson } (idOf(lesson))}
				{const id = $derived(idOf(lesson))}
				<tr>
					<th scope="row">{headingOf(lesson, notebook.lessons)}</th>
					<td>
						<span class="row">
							{#if isEdited(lesson)}
								<Confirm
									label="Remove"
									question="“{headingOf(
										lesson,
										notebook.lessons
									)}” will be gone from this browser. Only its file or link brings it back. Your answers and unsaved edits are kept for that."
									onconfirm={() => notebook.remove(id)}
								/>
							{/if}
							{#each TOOLS as [view, name] (view)}
								<a href={resolve(routeOf({ lesson: id, view }))} aria-label="{name}: {lesson.title}">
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
