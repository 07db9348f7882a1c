<!-- The button that starts a task, and then its progress. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import { describeTime } from '../../analysis/work';
	import Notice from '../widgets/Notice.svelte';
	import Progress from './Progress.svelte';
	import type { Task } from './task';

	const { task, children }: { task: Task; children: Snippet } = $props();
	const { work, stages, state, error, seconds } = $derived(task);
</script>

{#if error}
	<Notice kind="error">{error}</Notice>
{:else if state === 'ready'}
	<p class="row">
		<button class="primary" onclick={task.start}>{@render children()}</button>
		{#if seconds !== undefined}<span class="soft">Takes {describeTime(seconds)}. You can pause it.</span>{/if}
	</p>
{:else if state === 'waiting'}
	<p class="soft" role="status">This starts as soon as the model has loaded.</p>
{:else if state}
	<Progress {work} {stages} paused={state === 'paused'} onpause={task.pause} />
{/if}
