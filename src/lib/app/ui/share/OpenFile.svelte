<!--
	A button that reads one untrusted JSON file of limited size, and shows why if that fails or `onopen` throws:
	<OpenFile onopen={(input) => show(openDocument(LESSON, input))}>Open a lesson…</OpenFile>
	For several files at once, call `readJsonFile` (experiment/document.ts) on each.
-->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import { readJsonFile } from '$lib/experiment/document';
	import { messageOf } from '$lib/experiment/errors';
	import Notice from '../widgets/Notice.svelte';

	interface Props {
		onopen: (input: unknown, name: string) => unknown;
		/** In bytes. */
		limit?: number;
		children: Snippet;
	}

	const { onopen, limit, children }: Props = $props();
	let picker: HTMLInputElement;
	let error = $state<string>();

	async function read(): Promise<void> {
		const file = picker.files?.[0];
		// Or choosing the same file again would do nothing.
		picker.value = '';
		if (!file) return;
		error = undefined;
		try {
			await onopen(await readJsonFile(file, limit), file.name);
		} catch (thrown) {
			error = messageOf(thrown);
		}
	}
</script>

<button onclick={() => picker.click()}>{@render children()}</button>
<input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={read} />
{#if error}<div><Notice kind="error">{error}</Notice></div>{/if}

<style>
	div {
		flex-basis: 100%;
		order: 1;
	}
</style>
