<script lang="ts">
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import type { BackendChoice } from '$lib/worker/protocol';

	const { session }: { session: Session } = $props();
	const { engine } = $derived(session);

	const BACKENDS: Record<BackendChoice, string> = {
		auto: 'Automatic',
		webgpu: 'Graphics card (WebGPU)',
		wasm: 'Processor, several threads (WASM)',
		'wasm-single': 'Processor, one thread (WASM)'
	};
</script>

<label>
	Backend
	<select bind:value={session.loader.backend}>
		{#each Object.entries(BACKENDS) as [value, label] (value)}<option {value}>{label}</option>{/each}
	</select>
</label>
<p class="small soft">
	{#if engine.running}Running on {engine.loaded?.backend}, in float32.{/if}
	Automatic uses the graphics card if that gives the same numbers as the processor, and gives them faster.
	{#if engine.running}{engine.loaded?.reason}{/if}
</p>
{#each engine.loaded?.notes ?? [] as note (note)}<Notice kind="warning">{note}</Notice>{/each}
