<!-- Where long work stands, how long it has left, and the way to pause it. -->
<script lang="ts">
	import { describeTime, type Stage } from '../../analysis/work';
	import type { LongWork } from './long-work.svelte';

	interface Props {
		work: LongWork<unknown>;
		/** Those that lead to the goal. */
		stages: Stage[];
		paused: boolean;
		onpause: (paused: boolean) => void;
	}

	const { work, stages, paused, onpause }: Props = $props();
	const stage = $derived(stages.find(({ done }) => !done));
	const seconds = $derived(work.secondsFor(stages));
</script>

{#if stage && !work.error}
	{const done = $derived(stage.total - stage.missing.length)}
	<div class="row" role="group" aria-label="Progress">
		<button onclick={() => onpause(!paused)}>{paused ? 'Resume' : 'Pause'}</button>
		<progress value={done} max={stage.total} aria-label={stage.label}></progress>
		<span>{stage.label}, {done.toLocaleString('en')} of {stage.total.toLocaleString('en')}</span>
		<span class="soft push">
			{#if paused}Paused{:else if !work.running}Waiting for the model{:else if seconds !== undefined}
				{describeTime(seconds)} left
			{/if}
		</span>
	</div>
{/if}

<style>
	div {
		padding: 8px 12px;
		border-radius: 8px;
		background: var(--well);
		font-variant-numeric: tabular-nums;
	}
	button {
		width: 72px;
	}
	progress {
		width: 140px;
	}
</style>
