<script lang="ts">
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import type { Repair } from '$lib/features/repair';
	import { RepairFindings } from '$lib/features/repair/ui';
	import { counted } from '$lib/format/numbers';
	import { openCase } from './open-case';
	import type { Study } from './study.svelte';

	const { study }: { study: Study } = $props();
	const { design, baseline, repair, verdict } = $derived(
		study.report ?? ({} as Partial<NonNullable<Study['report']>>)
	);

	function apply({ interventions, rewrite }: Repair): void {
		const { discovery, test, sides } = design!;
		const { item } = discovery[0] ?? test[0];
		const rewritten = rewrite?.(sides.map((side) => item.prompts[side]));
		const prompts = item.prompts.map((prompt, group) => rewritten?.[sides.indexOf(group)] ?? prompt);
		openCase(study, rewrite ? { prompts, answers: item.answers } : item, interventions);
	}
</script>

<Step
	number={6}
	title="Repair"
	purpose="Search one half for a few neurons or heads that close the gap and spare the rest. Then judge that once on the other half, beside blunter fixes."
	waiting={!repair || !(baseline?.done || repair.report)}
	done={!!repair?.report}
>
	{const { input, report, exploratory } = $derived(repair!)}
	{#if exploratory}
		<Notice kind="warning">
			Another search has already been judged on these held-out cases, so this one is exploratory.
		</Notice>
	{/if}
	{#if report}
		<RepairFindings {report} model={study.session.engine.entry.title} {apply} />
	{:else}
		{const unit = $derived(input.retold ? 'telling' : 'case')}
		<Run task={study.task('repair')}>Find a careful repair</Run>
		<p class="small soft">
			It starts from the untouched model, learns from {counted(input.experiment.cases.length, unit)} and is judged
			on
			{input.heldOut.length} more.
			{#if !verdict && !input.retold}That is a look at the held-out half, so confirm your own choice first.{/if}
		</p>
	{/if}
</Step>
