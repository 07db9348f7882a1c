<!-- The button that starts a task, and then where it stands, how long it has left, and the ways to pause and stop it. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import { describeTime } from '../../analysis/pace';
	import Notice from '../widgets/Notice.svelte';
	import type { Task } from './task';

	/** Without `children`, which label the button, the task is started in some other way. */
	const { task, secondary, children }: { task: Task; secondary?: boolean; children?: Snippet } = $props();
	const { state, error, stage, seconds } = $derived(task);

	const STATES = { paused: 'Paused', queued: 'Waiting for another step', waiting: 'Waiting for the model' };
</script>

{#if error}
	<Notice kind="error">
		{error}
		{#if state && state !== 'ready' && task.stop}<button class="link" onclick={task.stop}>Stop</button>{/if}
	</Notice>
{:else if state === 'ready'}
	{#if children}
		<p class="row">
			<button class={{ primary: !secondary }} onclick={task.start}>{@render children()}</button>
			{#if seconds !== undefined}
				<span class="soft">Takes {describeTime(seconds)}. You can pause it.</span>
			{/if}
		</p>
	{/if}
{:else if state}
	<div class="row well" role="group" aria-label="Progress">
		<button class="pause" onclick={() => task.pause(state !== 'paused')}>
			{state === 'paused' ? 'Resume' : 'Pause'}
		</button>
		{#if stage}
			{const done = $derived(stage.total - stage.missing.length)}
			<progress value={done} max={stage.total} aria-label={stage.label}></progress>
			<span>{stage.label}, {done.toLocaleString('en')} of {stage.total.toLocaleString('en')}</span>
		{/if}
		<span class="soft push">
			{#if state !== 'running'}{STATES[state]}{:else if seconds !== undefined}{describeTime(seconds)} left{/if}
		</span>
		{#if task.stop}<button class="link small soft" onclick={task.stop}>Stop</button>{/if}
	</div>
{/if}

<style>
	div {
		padding: 8px 12px;
		outline: 1px solid var(--line);
		font-variant-numeric: tabular-nums;
	}
	.pause {
		width: 72px;
	}
	progress {
		width: 140px;
	}
</style>
