<!-- The header's view of the model: how far it has loaded, and the way to another. -->
<script lang="ts">
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import LoadProgress from './LoadProgress.svelte';
	import ModelDialog from './ModelDialog.svelte';

	const { session }: { session: Session } = $props();
	const { engine } = $derived(session);
	// What runs the model is named once the user has chosen that, or when it has stopped.
	const named = $derived(engine.failure || session.loader.backend !== session.setup.backend);
	let choosing = $state(false);
</script>

{#if engine.loading}<LoadProgress {engine} />{/if}
<button aria-haspopup="dialog" onclick={() => (choosing = true)}>
	{engine.entry.title}{#if engine.loaded}<span class="soft backend" hidden={!named}>
			, {engine.failure ? 'stopped' : engine.loaded.backend}
		</span>{/if}
	{#if engine.loaded?.notes.length}<b class="badge" title={engine.loaded.notes.join(' ')}>!</b>{/if}
	<span class="soft" aria-hidden="true">▾</span>
</button>
{#if choosing}<ModelDialog {session} onclose={() => (choosing = false)} />{/if}

<style>
	button {
		flex: none;
		max-width: min(100%, 260px);
		overflow: hidden;
		text-overflow: ellipsis;
	}
	/* A phone's header has no room for it, and the dialog says it too. */
	@media (max-width: 420px) {
		.backend {
			display: none;
		}
	}
</style>
