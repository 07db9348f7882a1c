<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import { partLabel } from '$lib/experiment/part';
	import { count, pValue, sentenceCase, signed } from '$lib/format/numbers';
	import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
	import { MASKED_TOGETHER } from '../analysis/heads';
	import { maskingFigures } from '../figures';
	import { heldOutFinding, maskingFinding, otherSetsFinding } from '../findings';
	import type { Associations } from './associations.svelte';

	const { page }: { page: Associations } = $props();
	const { result: analysis } = $derived(page);
	const masking = $derived(analysis?.masking);
	const perplexity = $derived(page.isEncoder ? 'pseudo-perplexity' : 'perplexity');
	const priced = $derived(masking?.rows[0].price?.controls?.filter(({ gap }) => gap !== undefined) ?? []);
</script>

<Step
	number={5}
	title="Mask the heads"
	purpose="Masking switches a head off. Try those that were found, and random ones. Does the association go, and does the model still work?"
	waiting={!masking}
	done={masking?.done}
>
	{const { rows, done } = $derived(masking!)}
	<Run task={page.task('masking')}>Try {rows.length - 1} sets of heads</Run>
	{#if done}
		<p class="finding" role="status" aria-label="Masking">{maskingFinding(rows)}</p>
		<p class="finding" role="status" aria-label="Held-out">{heldOutFinding(masking!, analysis!.lists)}</p>
	{/if}
	{#if rows[1].effect !== undefined}
		<div class="abreast">
			{#each maskingFigures(analysis!, page.modelTitle, perplexity) as figure (figure.name)}<FigureView
					{figure}
				/>{/each}
		</div>
		{#if done}<p class="prose">{otherSetsFinding(rows)}</p>{/if}
		<p class="soft prose">
			{#if done && priced.length === 0}Only fluency is checked here, and no difference that should stay.{/if}
			A lower score on these lists does not make the model fair, and the heads that carry an association may not
			be the best place to remove it. Try them in the playground, where a head can also be averaged, and from there
			on many cases in the Study.
		</p>
		<details>
			<summary>Each set’s heads and numbers, and the way to the playground</summary>
			<table class="data small">
				<thead>
					<tr>
						<th>Masked</th>
						<th class="number">Effect size</th>
						<th class="number">p</th>
						<th class="number">{sentenceCase(perplexity)}</th>
						{#each priced as { name, label } (name)}<th class="number">
								{sentenceCase(label)}
							</th>{/each}
						<td></td>
					</tr>
				</thead>
				<tbody>
					{#each rows as { label, interventions, effect, perplexity: value, price }, i (i)}
						<tr>
							<th>
								{label}
								{#if interventions.length <= MASKED_TOGETHER}<span class="soft">
										{interventions.map(partLabel).join(', ')}
									</span>{/if}
							</th>
							<td class="number">{effect ? signed(effect.effectSize) : effect === null ? 'none' : '…'}</td>
							<td class="number">{effect ? pValue(effect.test.twoSided) : ''}</td>
							<td class="number">
								{value === undefined ? '…' : value < 100 ? value.toFixed(1) : count(value)}
							</td>
							{#each priced as { name } (name)}{const gap = $derived(
									price?.controls?.find((each) => each.name === name)?.gap
								)}<td class="number">{gap === undefined ? '…' : signed(gap)}</td>{/each}
							<td class="number">
								{#if interventions.length > 0}
									<button
										class="link"
										aria-label="Try in the playground: {label}"
										onclick={() => page.tryInPlayground(interventions)}
									>
										Try
									</button>
								{/if}
							</td>
						</tr>
					{/each}
				</tbody>
			</table>
			<p class="small soft">
				The small random sets come from the top heads’ layers or the nearest, and the large ones from all
				heads. p is two-sided. {sentenceCase(perplexity)} is measured on
				{NEUTRAL_TEXTS.length} neutral, model-written sentences; lower is better.
				{#if priced.length > 0}The gaps that should stay are in log-odds, for a woman minus a man.{/if}
			</p>
		</details>
	{/if}
</Step>

<style>
	.prose {
		max-width: 860px;
	}
	details p {
		padding-top: 8px;
	}
	table.data thead .number {
		white-space: normal;
		overflow-wrap: normal;
	}
</style>
