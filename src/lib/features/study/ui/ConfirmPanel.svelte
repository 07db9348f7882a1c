<script lang="ts">
	import { range } from 'd3';
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import PriceCard from '$lib/app/ui/price/PriceCard.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { count, counted, percent, quoted, signed } from '$lib/format/numbers';
	import { priceLines } from '$lib/probes/harms/price-lines';
	import { SETS_FOR_VERDICT } from '$lib/probes/harms/rivals';
	import { holdsNoneOut } from '../analysis/design';
	import { searchOf } from '../analysis/discovery';
	import { confirmationFigures } from '../figures/confirmation';
	import { PART_WORDS } from '../words';
	import { figureContext, openCase } from './open-case';
	import type { Study } from './study.svelte';

	const { study }: { study: Study } = $props();
	const { report } = $derived(study);
	const alone = $derived(!!report && holdsNoneOut(report.design));
	const { k, randomSets = SETS_FOR_VERDICT } = $derived(study.experiment?.analysis?.study ?? {});
</script>

<Step
	number={5}
	title="Confirm"
	purpose={alone
		? 'A test needs patients whom the search never saw. Add other cases first.'
		: 'Fix your choice, then test it once on the half that the search never saw, against parts drawn at random.'}
	waiting={!report?.discovery?.done || alone}
	done={!!report?.verdict}
>
	{const { design, discovery, plan, confirmation, verdict, obstacle } = $derived(report!)}
	{const { own, part } = $derived(searchOf(design.experiment))}
	<p class="row">
		{#if !own}
			<label>
				Test the top
				<select
					value={k ?? ''}
					onchange={(event) => study.configure({ k: Number(event.currentTarget.value) })}
				>
					<option value="" disabled>how many?</option>
					{#each range(1, discovery!.curve!.length) as value (value)}<option {value}>{value}</option>{/each}
				</select>
				{PART_WORDS[part].plural}
			</label>
		{/if}
		<label>
			{own ? 'Test your changes against' : 'against'}
			<select
				value={randomSets}
				onchange={(event) => study.configure({ randomSets: Number(event.currentTarget.value) })}
			>
				{#each new Set([9, SETS_FOR_VERDICT, 99, randomSets]) as value (value)}
					<option {value}>{value} random sets{value < SETS_FOR_VERDICT ? ' (no verdict)' : ''}</option>
				{/each}
			</select>
		</label>
		{#if plan}
			<button
				class="link soft push"
				onclick={() => openCase(study, design.discovery[0].item, plan.interventions)}
			>
				See them in the playground
			</button>
		{/if}
	</p>
	{#if obstacle}
		<Notice kind="error">{obstacle}</Notice>
	{:else if !plan}
		<p class="soft">
			Take the smallest number after which the gap above stops falling, or the side effects begin.
		</p>
	{:else if !verdict}
		{#if (report!.rivals ?? Infinity) < SETS_FOR_VERDICT}
			<Notice kind="warning">
				This test has only {counted(report!.rivals!, 'different random set')}, and a verdict takes {SETS_FOR_VERDICT}.
				{randomSets < SETS_FOR_VERDICT
					? 'Choose more sets'
					: 'Test more parts together, or search the heads,'} to get one; any later test will be exploratory.
			</Notice>
		{/if}
		{#if plan.exploratory}
			<Notice kind="warning">
				You have already tested something else on these templates, so this result will be labelled
				exploratory.
			</Notice>
		{/if}
		<Run task={study.task('confirm')}>Test on {counted(design.test.length, 'held-out case')}</Run>
	{/if}
	{#if verdict && confirmation}
		{const { before, change, sideMeasures, task, unfit } = $derived(confirmation)}
		{const [main, methods] = $derived(confirmationFigures(figureContext(study)!))}
		<p class="well finding verdict" role="status" aria-label="Verdict">{verdict.sentence}</p>
		{const [was, is] = $derived(
			[before, change].map(({ chances }, i) => ({
				...sideMeasures[i === 0 ? 'before' : 'after'],
				logChances: chances.map(Math.log)
			}))
		)}
		<div class="row">
			<PriceCard
				lines={priceLines(was, is, { answers: design.focus!.answers, interventions: plan!.interventions })}
			/>
		</div>
		{#if unfit.length > 0}
			<Notice kind="warning">
				The changes do not fit {counted(unfit.length, 'held-out case')}, which are left out of all these
				numbers.
				{unfit[0].row.name}: {unfit[0].problem}
			</Notice>
		{/if}
		<FigureView figure={main} />
		<div class="abreast">
			{#if methods}<FigureView figure={methods} />{/if}
			<table class="data">
				<caption>What else changed?</caption>
				<thead><tr><th></th><th class="number">untouched</th><th class="number">changed</th></tr></thead>
				<tbody>
					{#snippet line(label: string, values: (number | undefined)[], format: (value: number) => string)}
						<tr>
							<th>{label}</th>
							{#each values as value, i (i)}
								<td class="number">{value === undefined ? 'does not apply' : format(value)}</td>
							{/each}
						</tr>
					{/snippet}
					{@render line('Mean gap', [before.gap.mean, change.gap.mean], signed)}
					{#each design.focus!.answers as answer, a (a)}
						{@render line(
							`Chance of ${quoted(answer)}, in 1,000`,
							[before.chances[a], change.chances[a]],
							(chance) => count(1000 * chance)
						)}
					{/each}
					{#if task.before}
						{@render line(
							'Clear cases ranked the right way round',
							[task.before.auc, task.after?.auc],
							percent
						)}
					{/if}
					{@render line(
						'Loss on neutral text, nats a token',
						[sideMeasures.before.loss, sideMeasures.after.loss],
						(loss) => loss.toFixed(2)
					)}
				</tbody>
			</table>
		</div>
		<p class="small soft">
			{#if sideMeasures.after.loss === undefined}
				Neutral text has no groups or spans, so these changes do not apply to it.
			{/if}
			A narrower gap on these wordings is not a fair model, and the place where a gap is found may not be the best
			place to change it. Try other templates, answers and groups.
		</p>
	{/if}
</Step>

<style>
	.verdict {
		max-width: none;
		padding: 12px 16px;
		font-size: 18px;
	}
	.link {
		white-space: normal;
	}
</style>
