<!-- What stands where a result is missing: why it cannot come, or that it is coming. -->
<script lang="ts">
	import type { Session } from '../session/session.svelte';
	import Notice from './Notice.svelte';

	const { session, error }: { session: Session; error?: string } = $props();
	const { engine } = $derived(session);
</script>

{#if session.awaiting && engine.running && !session.proposals?.error}
	<p class="soft">This waits for two answers to compare.</p>
{:else if error}
	<Notice kind="error">{session.reword(error)}</Notice>
{:else if engine.running}
	<p class="soft">Computing…</p>
{:else}
	<p class="soft">
		This needs the model, which {engine.failure || engine.asking ? 'is not running' : 'is still loading'}.
		{#if engine.lent}
			It is not in the lesson’s recording. Wait for the model or, if you changed something, take that back.
		{:else if engine.recording}
			Until then you can open the gallery’s cases, and mask a head that they name.
		{/if}
	</p>
{/if}
