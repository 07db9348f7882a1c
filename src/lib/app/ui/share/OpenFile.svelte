<!--
	A button that reads one untrusted JSON file of limited size, and shows why if that fails or `onopen` throws:
	<OpenFile onopen={(input) => show(openDocument(LESSON, input))}>Open a lesson…</OpenFile>
	For several files at once, call `readJsonFile` (experiment/document.ts) on each.
-->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import { readJsonFile } from '$lib/experiment/document';
	import { UserAction } from '../widgets/action.svelte';
	import FileButton from '../widgets/FileButton.svelte';
	import Notice from '../widgets/Notice.svelte';

	interface Props {
		onopen: (input: unknown, name: string) => unknown;
		/** In bytes. */
		limit?: number;
		children: Snippet;
	}

	const { onopen, limit, children }: Props = $props();
	const opening = new UserAction();

	const read = ([file]: File[]): Promise<void> =>
		opening.run(async () => onopen(await readJsonFile(file, limit), file.name));
</script>

<FileButton accept=".json,application/json" onfiles={read}>{@render children()}</FileButton>
{#if opening.error}<div><Notice kind="error">{opening.error}</Notice></div>{/if}

<style>
	div {
		flex-basis: 100%;
		order: 1;
	}
</style>
