<script lang="ts">
	import { resolve } from '$app/paths';
	import { onDestroy, untrack } from 'svelte';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import ShareDialog from '$lib/app/ui/share/ShareDialog.svelte';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { messageOf } from '$lib/experiment/errors';
	import {
		headingOf,
		idOf,
		isEdited,
		lessonDocument,
		LESSON_LIMITS,
		type SharedLesson
	} from '../../../lessons/formats';
	import type { Lesson, Step } from '../../../lessons/lesson';
	import { faultOf } from '../../../lessons/unfinished';
	import { routeOf, TO_TEACHERS } from '../address';
	import Bar from '../Bar.svelte';
	import type { Notebook } from '../notebook.svelte';
	import { LessonSource } from '../source.svelte';
	import SourceNotices from '../SourceNotices.svelte';
	import ClaimsEditor from './ClaimsEditor.svelte';
	import Field from './Field.svelte';
	import { prepare, type Prepared } from './prepare';
	import StepEditor from './StepEditor.svelte';

	const props: { shared: SharedLesson; notebook: Notebook } = $props();
	const { shared, notebook } = untrack(() => ({ ...props }));
	const original = shared.lesson;
	const source = new LessonSource(getSession(), shared);

	let lesson = $state.raw(notebook.editOf(original));
	let index = $state(0);
	/** Counts changes that the fields did not make, so that they start again. */
	let version = $state(0);
	let progress = $state<number>();
	let prepared = $state.raw<Prepared & { kept: boolean }>();
	let failure = $state<string>();
	let sharing = $state(false);
	let recorded = $state(false);
	let claimsOpen = $state(false);
	let work: AbortController | undefined;
	onDestroy(() => work?.abort());

	const fault = $derived(faultOf(lesson));

	// Another tab has edited this lesson. The next keystroke here would otherwise write over all of that.
	$effect.pre(() => {
		const latest = notebook.editOf(original);
		untrack(() => {
			if (idOf(latest) === idOf(lesson)) return;
			show(latest);
			restart(index);
		});
	});

	function show(next: Lesson): void {
		work?.abort();
		[lesson, prepared, failure] = [next, undefined, undefined];
	}

	function restart(at: number): void {
		index = Math.min(at, lesson.steps.length - 1);
		version++;
	}

	function edit(changes: Partial<Lesson>): void {
		show({ ...lesson, ...changes });
		notebook.keepEdit(original, lesson);
	}

	const editStep = (changes: Partial<Step>): void =>
		edit({ steps: lesson.steps.with(index, { ...lesson.steps[index], ...changes }) });

	function arrange(changes: Partial<Lesson>, to: number): void {
		edit(changes);
		restart(to);
	}

	async function save(): Promise<void> {
		const { signal } = (work = new AbortController());
		progress = 0;
		try {
			const result = await prepare(source, lesson, signal, (fraction) => (progress = fraction));
			signal.throwIfAborted();
			notebook.add(result.shared);
			const kept = await notebook.lessonsKept;
			signal.throwIfAborted();
			prepared = { ...result, kept };
		} catch (error) {
			if (!signal.aborted) failure = `The lesson was not saved. ${source.host.reword(messageOf(error))}`;
		}
		progress = undefined;
	}
</script>

<Bar back={TO_TEACHERS} title="Edit: {original.title}" recorded={recorded && !fault && source.origin}>
	<Confirm
		label="Discard my edits"
		question="The lesson goes back to how it was. Versions that you saved stay."
		onconfirm={() => arrange(original, 0)}
	/>
	{#if progress === undefined}
		<button class="primary" disabled={!!fault || source.loan.loading} onclick={save}>Check and save</button>
	{:else}
		<progress aria-label="Running the new cases" value={progress}></progress>
		<button onclick={() => work?.abort()}>Stop</button>
	{/if}
</Bar>
<SourceNotices {source} />
{#if fault ?? failure}<Notice kind="error">{fault ?? failure}</Notice>{/if}
{#if prepared}
	{const id = $derived(idOf(prepared.shared.lesson))}
	<section class="card" aria-label={prepared.kept ? 'Saved lesson' : 'Checked lesson'}>
		<p role="status">
			{#if !isEdited(prepared.shared.lesson)}<b>You have changed nothing, so there is no version to save.</b>
			{:else if prepared.kept}<b>
					Saved among your lessons, as “{headingOf(prepared.shared.lesson, notebook.lessons)}”.
				</b>
			{:else}<b>
					Checked, but this browser’s storage is full or blocked, so a reload would lose the lesson. Press
					“Share it…” and download its file.
				</b>{/if}
			{prepared.complete
				? 'It has the results for all its choices, so students need not wait for the model.'
				: 'Some of its cases have no results yet, so students will need the model. To add them, save again once the model has loaded here.'}
		</p>
		{#if prepared.stale.length > 0}
			<Notice kind="warning">
				The explanation no longer holds in step {prepared.stale.map((i) => i + 1).join(' and step ')}.
				Students will be told so, until you rewrite it and correct its claims.
			</Notice>
		{/if}
		<div class="row">
			<button class="primary" onclick={() => (sharing = true)}>Share it…</button>
			<a href={resolve(routeOf({ lesson: id }))}>Try it</a>
			<a href={resolve(routeOf({ lesson: id, view: 'worksheet' }))}>Worksheet</a>
			<a href={resolve(routeOf({ lesson: id, view: 'key' }))}>Answer key</a>
		</div>
	</section>
	{#if sharing}
		<ShareDialog
			title="Share this lesson"
			page="/lessons"
			filename="lesson.json"
			document={() => lessonDocument(prepared!.shared)}
			onclose={() => (sharing = false)}
		/>
	{/if}
{/if}
<div class="card">
	<div class="abreast">
		<Field label="Lesson title" value={lesson.title} onedit={(title) => edit({ title })} />
		<Field label="Summary" value={lesson.summary} onedit={(summary) => edit({ summary })} />
	</div>
</div>
<div class="row">
	<nav class="row" aria-label="Steps">
		{#each lesson.steps as { title }, i (i)}
			<button
				class={{ primary: i === index }}
				aria-current={i === index ? 'step' : undefined}
				{title}
				onclick={() => (index = i)}
			>
				Step {i + 1}
			</button>
		{/each}
	</nav>
	{#if lesson.steps[index]}
		{const steps = $derived(lesson.steps)}
		<button
			class="push"
			disabled={index === 0}
			onclick={() =>
				arrange({ steps: steps.toSpliced(index - 1, 2, steps[index], steps[index - 1]) }, index - 1)}
		>
			Move earlier
		</button>
		<button
			disabled={steps.length >= LESSON_LIMITS.steps}
			onclick={() => arrange({ steps: steps.toSpliced(index, 0, steps[index]) }, index + 1)}
		>
			Duplicate
		</button>
		{#if steps.length > 1}
			<Confirm
				label="Delete step"
				question="“{steps[index].title}” will be gone from your version."
				onconfirm={() => arrange({ steps: steps.toSpliced(index, 1) }, index)}
			/>
		{/if}
	{/if}
</div>
{#key `${index} ${version}`}
	<StepEditor model={lesson.model} step={lesson.steps[index]} {original} valid={!fault} onedit={editStep}>
		{#if !fault}
			{#key lesson.steps[index].claims.length}
				<ClaimsEditor
					{source}
					step={lesson.steps[index]}
					onedit={(claims) => editStep({ claims })}
					bind:open={claimsOpen}
					onrecorded={(value) => (recorded = value)}
				/>
			{/key}
		{/if}
	</StepEditor>
{/key}

<style>
	nav {
		gap: 4px;
	}
</style>
