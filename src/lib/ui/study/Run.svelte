<!-- The button that starts a phase, and then its progress. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import { reached, reaches, type Phase } from '../../probes/study/study';
	import { describeTime } from '../../probes/work';
	import Notice from '../controls/Notice.svelte';
	import Progress from '../work/Progress.svelte';
	import type { Study } from './study.svelte';

	const { study, phase, children }: { study: Study; phase: Phase; children: Snippet } = $props();
	const { work, report } = $derived(study);
	const stages = $derived(study.stagesTo(study.active === phase ? study.goal : phase));
	const seconds = $derived(work.secondsFor(stages));
</script>

{#if study.active === phase}
	{#if work.error}<Notice kind="error">{work.error}</Notice>{/if}
	<Progress {work} {stages} paused={study.paused} onpause={(paused) => study.pause(paused)} />
{:else if report && !reaches(reached(report), phase) && !reaches(study.goal, phase)}
	<p class="row">
		<button class="primary" onclick={() => study.run(phase)}>{@render children()}</button>
		{#if seconds !== undefined}<span class="soft">Takes {describeTime(seconds)}. You can pause it.</span>{/if}
	</p>
{/if}
