<!-- A result file's numbers are never shown as they are. They are computed again, and compared. -->
<script lang="ts">
	import { differenceFrom, sameModel, TOLERANCE } from '../../export/study-result';
	import { isCommit } from '../../model/checkpoint/hub-name';
	import { reached, reaches } from '../../probes/study/study';
	import Notice from '../controls/Notice.svelte';
	import type { Study } from './study.svelte';

	const { study }: { study: Study } = $props();
	const { earlier, report, playground } = $derived(study);
	const difference = $derived(
		earlier && report && reaches(reached(report), earlier.through)
			? differenceFrom(earlier, report)
			: undefined
	);
</script>

{#if earlier && report}
	{#if !sameModel(earlier, playground.engine.entry)}
		<Notice kind="error">
			This result was made with other weights or another tokenizer than the loaded model of the same name, so
			it cannot be reproduced here. You can still run its experiment.
			{const { entry } = $derived(playground.engine)}
			{#if isCommit(earlier.model.revision) && playground.models.added.includes(entry)}
				To reproduce it, look up {entry.id}@{earlier.model.revision} on the Models page.
			{/if}
		</Notice>
	{:else if !difference}
		<Notice kind="warning">
			This is a result file. Its numbers are computed again here, and then compared with the file’s.
			{#if study.goal === 'check'}
				<button class="link" onclick={() => study.run(earlier.through)}>Rerun it</button>
			{/if}
		</Notice>
	{:else if difference.largest <= TOLERANCE}
		<p role="status">Reproduced: every number here is within {TOLERANCE} of the result file’s.</p>
	{:else}
		<Notice kind="error">
			Not reproduced: {difference.at} differs from the result file’s{Number.isFinite(difference.largest)
				? ` by ${difference.largest.toPrecision(2)}`
				: ''}. The file may have been edited; if not, try the processor as the backend.
		</Notice>
	{/if}
{/if}
