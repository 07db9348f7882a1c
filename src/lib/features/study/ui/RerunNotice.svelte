<!-- A result file's numbers are never shown as they are. They are computed again, and compared. -->
<script lang="ts">
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { isCommit } from '$lib/model/checkpoint/hub-name';
	import { describeChange, lostRevision } from '$lib/model/checkpoint/made-with';
	import { reached, reaches } from '../analysis/study';
	import { judgeRerun } from '../files/rerun';
	import { sameModel } from '../files/result';
	import type { Study } from './study.svelte';

	const { study }: { study: Study } = $props();
	const { earlier, report, session } = $derived(study);
	const { entry } = $derived(session.engine);
	const rerun = $derived(
		earlier && report && reaches(reached(report), earlier.through)
			? judgeRerun(earlier, report, entry)
			: undefined
	);
	const lost = $derived(report && lostRevision(report.design.experiment, entry));
</script>

{#snippet wayBack(revision: unknown)}
	{#if isCommit(revision) && session.models.added.includes(entry)}
		To get its weights, look up {entry.id}@{revision} on the Models page.
	{/if}
{/snippet}

{#snippet lines(sentences: string[])}
	{#each sentences as sentence (sentence)}<span>{sentence}</span>{/each}
{/snippet}

{#if earlier && report}
	{#if !sameModel(earlier, entry)}
		<Notice kind="error">
			This result was made with other weights, another tokenizer or another config than the loaded model of
			the same name, so it cannot be reproduced here. You can still run its experiment.
			{@render wayBack(earlier.model.revision)}
		</Notice>
	{:else if !rerun}
		<Notice kind="warning">
			This is a result file. Its numbers are computed again here, and then compared with the file’s.
			{#if !study.started}
				<button class="link" onclick={() => study.start(earlier.through)}>Rerun it</button>
			{/if}
		</Notice>
	{:else if rerun.outcome === 'reproduced'}
		<p role="status">{@render lines(rerun.sentences)}</p>
	{:else}
		<Notice kind={rerun.outcome === 'numbers only' ? 'warning' : 'error'}>
			{@render lines(rerun.sentences)}
		</Notice>
	{/if}
{:else if lost}
	<Notice kind="warning">
		{entry.title} has changed since this study was made ({describeChange(lost, entry)}), so its numbers may
		differ.
		{@render wayBack(lost)}
		<button class="link" onclick={() => study.edit({ madeWith: undefined })}>Go on with these weights</button>
	</Notice>
{/if}

<style>
	span {
		display: block;
	}
	span + span {
		margin-top: 4px;
	}
</style>
