<!-- The header's view of the model: how far it has loaded, what runs it, and the way to another. -->
<script lang="ts">
	import ModelDialog from './ModelDialog.svelte';
	import type { Playground } from '../state/playground.svelte';
	import { describeProgress } from './words';

	const { playground }: { playground: Playground } = $props();
	const { engine } = $derived(playground);
	let choosing = $state(false);
</script>

{#if engine.loading}
	<label class="soft">
		{describeProgress(engine.entry, engine.progress)}
		<progress value={engine.progress.fraction}></progress>
	</label>
{/if}
<button aria-haspopup="dialog" onclick={() => (choosing = true)}>
	{engine.entry.title}{#if engine.loaded}<span class="soft">
			, {engine.failure ? 'stopped' : engine.loaded.backend}
		</span>{/if}
	{#if engine.loaded?.notes.length}<b class="badge" title={engine.loaded.notes.join(' ')}>!</b>{/if}
	<span class="soft" aria-hidden="true">▾</span>
</button>
{#if choosing}<ModelDialog {playground} onclose={() => (choosing = false)} />{/if}

<style>
	label {
		display: grid;
		gap: 2px;
		min-width: 0;
		font-size: 10.5px;
		line-height: 1.1;
		white-space: normal;
	}
	progress {
		width: 100%;
		height: 6px;
	}
	button {
		flex: none;
		max-width: min(100%, 260px);
		overflow: hidden;
		text-overflow: ellipsis;
	}
</style>
