<!-- Chooses the view from the address, and takes in files and links. -->
<script lang="ts">
	import { page } from '$app/state';
	import { untrack } from 'svelte';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { IncomingLink } from '$lib/app/ui/share/incoming.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { kindOf, openDocument } from '$lib/experiment/document';
	import { InputError, quote } from '$lib/experiment/errors';
	import { faultOf } from '../../faults';
	import { HAND_IN } from '../../lessons/hand-in/format';
	import { openStory } from '../../open';
	import { idOf, isLesson, modelOf, type Story } from '../../story';
	import { shelve } from '../saved-stories';
	import { toEditor, visit } from './address';
	import { classroom } from './hand-in/classroom.svelte';
	import ClassView from './hand-in/ClassView.svelte';
	import OwnHandIn from './hand-in/OwnHandIn.svelte';
	import StudentHandIn from './hand-in/StudentHandIn.svelte';
	import Home from './Home.svelte';
	import type { Notebook } from './notebook.svelte';
	import Player from './Player.svelte';
	import { entryOf } from './source.svelte';
	import Sheet from './teacher/Sheet.svelte';
	import TeacherHome from './teacher/TeacherHome.svelte';

	const { notebook }: { notebook: Notebook } = $props();
	const session = getSession();
	const { models } = session;

	const [id, view, student] = $derived(
		['lesson', 'view', 'student'].map((name) => page.url.searchParams.get(name))
	);
	const handIn = $derived(classroom.find(student));
	const book = $derived(handIn ? classroom.notebookOf(handIn) : notebook);
	const found = $derived(book.find(id));
	const problem = $derived.by(() => {
		if (!found || view === 'edit') return undefined;
		const fault = faultOf(found);
		return fault ? `This lesson is unfinished. ${fault}` : unknownModel(found);
	});
	const lesson = $derived(problem ? undefined : found);
	// A lesson that gains results while it is open must not start again.
	const edition = $derived(lesson && idOf(lesson));
	const playing = $derived(lesson && !view && (!student || handIn));

	$effect(() => {
		if (view === 'edit' && found)
			untrack(() => void toEditor(session, shelve(notebook.stories, found), true));
	});

	function unknownModel(story: Story): string | undefined {
		if (entryOf(models, modelOf(story))) return undefined;
		return `This lesson is about the model ${quote(modelOf(story))}, which this site does not have. Add it with the button at the top right, then try again.`;
	}

	async function open(input: unknown): Promise<void> {
		if (kindOf(input) === HAND_IN.kind)
			return visit({ student: classroom.open(openDocument(HAND_IN, input)) });
		const story = openStory(input);
		if (!isLesson(story)) return toEditor(session, shelve(notebook.stories, story));
		if (unknownModel(story)) throw new InputError(unknownModel(story)!);
		shelve(notebook.stories, story);
		return visit({ lesson: idOf(story) });
	}

	const link = new IncomingLink((input) => {
		models.askFirst = true;
		return open(input);
	});
</script>

<main class={playing ? 'stack player' : 'document'}>
	{#if link.error}<Notice kind="error">{link.error}</Notice>{/if}
	{#if problem}<Notice kind="error">{problem}</Notice>{/if}
	{#key edition}
		{#if view === 'class' || (student && !handIn)}
			<ClassView />
		{:else if playing}
			{#key book}<Player lesson={lesson!} notebook={book} student={student ?? undefined} />{/key}
		{:else if handIn}
			<StudentHandIn {handIn} {notebook} />
		{:else if view === 'teach'}
			<TeacherHome {notebook} />
		{:else if view === 'mine'}
			<OwnHandIn {notebook} finished={found} />
		{:else if lesson && view !== 'edit'}
			<Sheet lesson={lesson!} answers={view === 'key'} />
		{:else if !found || view !== 'edit'}
			{#if id && !found}
				<Notice kind="warning">
					That lesson is not in this browser. An edited lesson is passed on as a file, or by the link that its
					editor makes.
				</Notice>
			{/if}
			<Home {notebook} onopen={open} />
		{/if}
	{/key}
</main>

<style>
	.player {
		flex: 1;
	}
	.document :global {
		.card:not(details) {
			display: flex;
			flex-direction: column;
		}
		:where(.card) {
			gap: 8px;
		}
	}
</style>
