<script lang="ts">
	import { describeProgress } from '$lib/app/session/download-wording';
	import type { EngineState } from '$lib/app/ui/session/engine.svelte';

	const { engine }: { engine: EngineState } = $props();
</script>

<label class="soft">
	{describeProgress(engine.entry, engine.progress)}
	<progress value={engine.progress.fraction}></progress>
</label>

<style>
	label {
		display: grid;
		gap: 2px;
		min-width: 0;
		font-size: 11px;
		line-height: 1.1;
		white-space: normal;
	}
	progress {
		width: 100%;
		height: 6px;
	}
</style>
