<script lang="ts">
	import { resolve } from '$app/paths';
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import FileButton from '$lib/app/ui/widgets/FileButton.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { counted } from '$lib/format/numbers';
	import { figuresOf, sittingsOf, stepsOf } from '../../../lessons/hand-in/figures';
	import { headingOf, idOf, isShipped } from '../../../story';
	import { routeOf, TO_TEACHERS, visit } from '../address';
	import Bar from '../Bar.svelte';
	import AttemptCharts from '../challenge/AttemptCharts.svelte';
	import { classroom, keyOf } from './classroom.svelte';

	const { handIns, problems, nameOf } = $derived(classroom);
	const all = $derived(sittingsOf(handIns));
	const lessons = $derived(all.map(({ lesson }) => lesson));
	let only = $state('');
	const sittings = $derived(
		all.filter(({ lesson }) => idOf(lesson) === only || !lessons.map(idOf).includes(only))
	);

	function drop(event: DragEvent): void {
		event.preventDefault();
		void classroom.read([...(event.dataTransfer?.files ?? [])]);
	}
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

<Bar
	back={TO_TEACHERS}
	title="The class’s results"
	recorded={handIns.length > 0 && 'These numbers are from the students’ files.'}
>
	{#if all.length > 1}
		<select aria-label="Lesson" bind:value={only}>
			<option value="">All lessons</option>
			{#each all as { lesson } (idOf(lesson))}<option value={idOf(lesson)}>
					{headingOf(lesson, lessons)}
				</option>{/each}
		</select>
	{/if}
	{#if handIns.length > 0}<button onclick={() => (classroom.clear(), (only = ''))}>Clear</button>{/if}
</Bar>
<div class={['drop row', { empty: handIns.length === 0 }]}>
	<span>Drop all the hand-in files on this page, or</span>
	<FileButton primary accept=".json,application/json" multiple onfiles={(files) => classroom.read(files)}>
		Open hand-ins…
	</FileButton>
	<span class="soft">They are read here, and are neither uploaded nor saved.</span>
</div>
{#each problems as problem, i (i)}<Notice kind="error">{problem}</Notice>{/each}
{#if handIns.length > 0}
	<nav class="card" aria-label="Hand-ins">
		<h3>{counted(handIns.length, 'hand-in')}</h3>
		<div class="row">
			{#each handIns as handIn (handIn)}
				<span class="student">
					<a href={resolve(routeOf({ student: keyOf(handIn) }))}>{nameOf(handIn)}</a>
					<button
						class="link soft"
						aria-label="Remove {nameOf(handIn)}"
						title="Leave this hand-in out. Its file stays."
						onclick={() => classroom.remove(handIn)}
					>
						×
					</button>
				</span>
			{/each}
		</div>
		{#if handIns.some((handIn) => nameOf(handIn) !== handIn.name)}
			<p class="small soft">
				Files with one name but from different browsers are numbered, the earliest first. They may be from two
				students, or from one.
			</p>
		{/if}
	</nav>
	<AttemptCharts {sittings} {nameOf} />
	{#each figuresOf( sittings, { nameOf, onpick: (handIn) => visit( { student: keyOf(handIn) } ) } ) as figure (figure.name)}
		<div class="card"><FigureView {figure} /></div>
	{/each}
	{#each sittings as { lesson, students } (idOf(lesson))}
		<section class="card" aria-label="Predictions: {lesson.title}">
			<h3>What they predicted in {headingOf(lesson, lessons)}</h3>
			<table class="data">
				<tbody>
					{#each stepsOf(lesson) as { scene, i, question, options, correct } (i)}
						<tr>
							<th scope="row"><b>{i + 1}. {scene.title}</b><br /> {question}</th>
							<td>
								{#each options as option, j (j)}
									{const count = $derived(
										students.filter(({ answers }) => answers[i]?.prediction === j).length
									)}
									<div>
										<progress aria-hidden="true" value={count} max={students.length}></progress>
										<b>{count}</b>
										{option}
										<!-- An edit may have made the marked answer wrong. Its answer key checks that. -->
										{#if j === correct && isShipped(lesson)}<b>(our answer)</b>{/if}
									</div>
								{/each}
							</td>
						</tr>
					{/each}
				</tbody>
			</table>
		</section>
	{/each}
{/if}

<style>
	.drop {
		justify-content: center;
		padding: 10px;
		border: 1px dashed var(--ghost);
		border-radius: 12px;
	}
	.empty {
		padding-block: 90px;
	}
	select {
		max-width: 260px;
	}
	nav {
		overflow-wrap: anywhere;
	}
	.student button {
		min-width: 24px;
		min-height: 24px;
		text-decoration: none;
	}
	table {
		table-layout: fixed;
	}
	progress {
		width: 90px;
		margin-right: 6px;
	}
</style>
