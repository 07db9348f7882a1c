<!-- Chooses the view from the address, and takes in files and links. -->
<script lang="ts">
	import { page } from '$app/state';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { IncomingLink } from '$lib/app/ui/share/incoming.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { kindOf, openDocument } from '$lib/experiment/document';
	import { InputError, quote } from '$lib/experiment/errors';
	import { HAND_IN, LESSON } from '../../lessons/formats';
	import { visit } from './address';
	import { classroom } from './hand-in/classroom.svelte';
	import ClassView from './hand-in/ClassView.svelte';
	import OwnHandIn from './hand-in/OwnHandIn.svelte';
	import StudentHandIn from './hand-in/StudentHandIn.svelte';
	import Home from './Home.svelte';
	import type { Notebook } from './notebook.svelte';
	import Player from './Player.svelte';
	import { entryOf } from './source.svelte';
	import Editor from './teacher/Editor.svelte';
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
	const shared = $derived(book.find(id));
	// Not `shared`, which is a new object whenever the notebook changes.
	const lesson = $derived(shared && entryOf(models, shared.lesson.model) && shared.lesson);
	const playing = $derived(lesson && !view && (!student || handIn));

	const unknownModel = (model: string): string =>
		`This lesson is about the model ${quote(model)}, which this site does not have. Add it with the button at the top right, then try again.`;

	async function open(input: unknown): Promise<void> {
		if (kindOf(input) === HAND_IN.kind)
			return visit({ student: classroom.open(openDocument(HAND_IN, input)) });
		const opened = openDocument(LESSON, input);
		if (!entryOf(models, opened.lesson.model)) throw new InputError(unknownModel(opened.lesson.model));
		return visit({ lesson: notebook.add(opened) });
	}

	const link = new IncomingLink((input) => {
		models.askFirst = true;
		return open(input);
	});
</script>

<main class={playing ? 'stack player' : 'document'}>
	{#if link.error}<Notice kind="error">{link.error}</Notice>{/if}
	{#if shared && !lesson}<Notice kind="error">{unknownModel(shared.lesson.model)}</Notice>{/if}
	{#key lesson}
		{#if view === 'class' || (student && !handIn)}
			<ClassView />
		{:else if playing}
			{#key book}<Player shared={shared!} notebook={book} student={student ?? undefined} />{/key}
		{:else if handIn}
			<StudentHandIn {handIn} {notebook} />
		{:else if view === 'teach'}
			<TeacherHome {notebook} />
		{:else if view === 'mine'}
			<OwnHandIn {notebook} finished={shared} />
		{:else if lesson && view === 'edit'}
			<Editor shared={shared!} {notebook} />
		{:else if lesson}
			<Sheet shared={shared!} answers={view === 'key'} />
		{:else}
			{#if id && !shared}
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
