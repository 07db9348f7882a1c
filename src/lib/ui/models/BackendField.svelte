<script lang="ts">
	import type { BackendChoice } from '../../worker/protocol';
	import Notice from '../controls/Notice.svelte';
	import type { Playground } from '../state/playground.svelte';

	const { playground }: { playground: Playground } = $props();
	const { engine } = $derived(playground);

	const BACKENDS: Record<BackendChoice, string> = {
		auto: 'Automatic',
		webgpu: 'Graphics card (WebGPU)',
		wasm: 'Processor, several threads (WASM)',
		'wasm-single': 'Processor, one thread (WASM)'
	};
</script>

<label>
	Backend
	<select bind:value={playground.loader.backend}>
		{#each Object.entries(BACKENDS) as [value, label] (value)}<option {value}>{label}</option>{/each}
	</select>
</label>
<p class="small soft">
	{#if engine.running}Running on {engine.loaded?.backend}, in float32.{/if}
	Automatic uses the graphics card if that passes a test against the processor.
</p>
{#each engine.loaded?.notes ?? [] as note (note)}<Notice kind="warning">{note}</Notice>{/each}
