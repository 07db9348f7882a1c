<!-- The button that starts a phase, and then its progress. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import type { Phase } from '../../probes/seat/analysis';
	import { describeTime } from '../../probes/work';
	import Notice from '../controls/Notice.svelte';
	import Progress from '../work/Progress.svelte';
	import type { Associations } from './associations.svelte';

	const { page, phase, children }: { page: Associations; phase: Phase; children: Snippet } = $props();
	const { work } = $derived(page);
	const stages = $derived(page.stagesOf(phase));
	const seconds = $derived(stages.length > 0 ? work.secondsFor(stages) : undefined);
	// An error is that of the first stage that is not done or, failing that, of the analysis itself.
	const failing = $derived(work.work.stages.find(({ done }) => !done)?.phase ?? 'measure');
</script>

{#if work.error && (failing === phase || page.goals.includes(phase))}
	<Notice kind="error">{work.error}</Notice>
{:else if !page.goals.includes(phase)}
	{#if stages.length === 0 || stages.some(({ done }) => !done)}
		<p class="row">
			<button class="primary" onclick={() => page.start(phase)}>{@render children()}</button>
			{#if seconds !== undefined}<span class="soft">
					Takes {describeTime(seconds)}. You can pause it.
				</span>{/if}
		</p>
	{/if}
{:else if stages.length === 0}
	<p class="soft" role="status">This starts as soon as {page.modelTitle} has loaded.</p>
{:else}
	<Progress {work} {stages} paused={page.paused} onpause={(paused) => (page.paused = paused)} />
{/if}
