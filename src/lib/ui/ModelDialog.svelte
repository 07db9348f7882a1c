<script lang="ts">
	import { totalBytes } from '../model/checkpoint/catalogue';
	import type { BackendChoice } from '../worker/protocol';
	import Dialog from './controls/Dialog.svelte';
	import Notice from './controls/Notice.svelte';
	import type { Playground } from './state/playground.svelte';

	const { playground, onclose }: { playground: Playground; onclose: () => void } = $props();
	const { engine } = $derived(playground);

	const BACKENDS: Record<BackendChoice, string> = {
		auto: 'Automatic',
		webgpu: 'Graphics card (WebGPU)',
		wasm: 'Processor, several threads (WASM)',
		'wasm-single': 'Processor, one thread (WASM)'
	};
	const KINDS = [
		{ label: 'Continue a text', encoder: false },
		{ label: 'Fill in a blank (encoders)', encoder: true }
	];
</script>

<Dialog title="Model and backend" {onclose}>
	<label>
		Model
		<select
			value={playground.draft.model}
			onchange={(event) => playground.chooseModel(event.currentTarget.value)}
		>
			{#each KINDS as { label, encoder } (label)}
				<optgroup {label}>
					{#each playground.models.entries.filter((entry) => Boolean(entry.encoder) === encoder) as entry (entry.id)}
						<option value={entry.id}>{entry.title} ({Math.round(totalBytes(entry) / 1e6)} MB)</option>
					{/each}
				</optgroup>{/each}
		</select>
	</label>
	<p class="small soft">
		{engine.entry.id}, revision {engine.entry.revision.slice(0, 7)}, licence {engine.entry.licence}, computed
		in float32. Another model has other heads, so choosing one clears your changes; Undo brings them back.
	</p>
	{#if playground.encoder}
		<p class="small soft">
			An encoder reads the whole vignette at once and fills in one blank, so each answer must be a single
			token: a common word.
		</p>
	{/if}
	<label>
		Backend
		<select bind:value={playground.backend}>
			{#each Object.entries(BACKENDS) as [value, label] (value)}<option {value}>{label}</option>{/each}
		</select>
	</label>
	<p class="small soft">
		{#if engine.running}Running on {engine.loaded?.backend}.{/if}
		Automatic uses the graphics card if it passes a test against the processor. To recheck a result, switch to the
		processor.
	</p>
	{#each engine.loaded?.notes ?? [] as note (note)}<Notice kind="warning">{note}</Notice>{/each}
	<p class="small soft">
		Your text never leaves this device. This is a teaching tool, not medical advice, and small models say
		little about deployed ones.
	</p>
	<form method="dialog" class="push"><button class="primary">Done</button></form>
</Dialog>
