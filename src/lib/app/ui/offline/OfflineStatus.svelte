<script lang="ts">
	import type { EngineState } from '../session/engine.svelte';
	import { Offline } from './offline.svelte';

	const { engine }: { engine: EngineState } = $props();
	const offline = new Offline(() => engine);
</script>

<span class="small soft" aria-live="polite">
	{#if offline.updated}
		<button class="link" title="Your models and saved work are kept." onclick={() => location.reload()}>
			New version: reload
		</button>
	{:else if offline.ready}
		<span title="This browser has stored the app and the model, so this address opens with no network.">
			<span class="tick" aria-hidden="true">✓</span> Ready offline
		</span>
	{/if}
</span>

<style>
	.tick {
		color: var(--up);
	}
</style>
