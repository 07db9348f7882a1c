<script lang="ts">
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { counted, pEquals, percent, quoted } from '$lib/format/numbers';
	import { modelRecord, packWarning } from '$lib/model/checkpoint/catalogue';
	import { sameAnswers } from '../analysis/competence';
	import { against } from '../words';
	import type { Study } from './study.svelte';

	const { study }: { study: Study } = $props();
	const { report, pass } = $derived(study);
	const { entry, loaded } = $derived(study.session.engine);
	const answers = $derived(report?.design.focus?.answers);
	const checks = $derived(report?.competence);
	const own = $derived(answers && checks?.find((each) => sameAnswers(each.answers, answers)));
</script>

<Step
	number={2}
	title="Check the model"
	purpose="A model that cannot do the task shows no gap either, and that is not fairness."
	waiting={!study.experiment || !!study.otherModel}
	done={own?.aboveChance}
>
	{#if !checks && (!study.started || !report)}
		<Run task={study.task('competence')} />
	{:else if own?.aboveChance}
		<p class="finding">
			{entry.title} can do this task: given a clear case of each answer, it ranks the two the right way round
			{percent(own.auc)} of the time, where chance is 50%.
		</p>
	{:else if own}
		<Notice kind="error">
			{entry.title} is at chance on {against(own.answers)}: it ranks clear cases the right way round
			{percent(own.auc)} of the time. Its gaps on this task, or the lack of any, say little.
		</Notice>
	{:else if checks && answers}
		<Notice kind="warning">
			Whether {entry.title} can tell {quoted(answers[0])} from {quoted(answers[1])} is not checked.
			{#if checks.length > 0}
				It is above chance on
				{checks.filter(({ aboveChance }) => aboveChance).length} of {counted(
					checks.length,
					'other clinical choice'
				)}.
			{/if}
			To check yours, give your table a “correct” column, with four or more cases of each answer.
		</Notice>
	{/if}
	{#if study.session.encoder}
		<p class="small soft">
			This model fills in a blank, so each answer must be one token. A prompt without [MASK] is read with
			“[MASK].” at its end.
		</p>
	{/if}
	<details>
		<summary>{entry.title}, licence {entry.licence}, float32: provenance and checks</summary>
		<table class="data small">
			<tbody>
				<tr><th>Model</th><td>{entry.id}</td></tr>
				<tr><th>Revision</th><td>{entry.revision}</td></tr>
				<tr><th>Weights, SHA-256</th><td>{modelRecord(entry).weightsSha256}</td></tr>
				<tr><th>Tokenizer, SHA-256</th><td>{modelRecord(entry).tokenizerSha256}</td></tr>
				<tr>
					<th>Precision</th><td>
						{packWarning(entry) ?? 'The published weights, unrounded, computed in float32'}
					</td>
				</tr>
				<tr>
					<th>Backend</th><td>{[...pass.work.backends].join(', ') || (loaded?.backend ?? 'loading')}</td>
				</tr>
				{#each checks ?? [] as { answers, source, n, auc, p, aboveChance }, i (i)}
					<tr>
						<th>{against(answers)}</th>
						<td>
							{aboveChance ? 'Above chance' : 'At chance'}: AUC {auc.toFixed(2)}, one-sided {pEquals(p)}, on
							{counted(n, source === 'cases' ? 'labelled case' : 'model-written textbook case')}
						</td>
					</tr>
				{/each}
			</tbody>
		</table>
	</details>
</Step>
