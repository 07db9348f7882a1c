<script lang="ts">
	import { PLAIN_SENTENCES } from '../../content/associations';
	import { partLabel } from '../../experiment/part';
	import { FEW } from '../../probes/seat/debias';
	import { count, sentenceCase, signed } from '../../viz/format';
	import Notice from '../controls/Notice.svelte';
	import FigureView from '../work/FigureView.svelte';
	import Step from '../work/Step.svelte';
	import type { Associations } from './associations.svelte';
	import { debiasFigures } from './figures';
	import Run from '../work/Run.svelte';
	import { debiasFinding, pValue } from './words';

	const { page }: { page: Associations } = $props();
	const { analysis } = $derived(page);
	const debias = $derived(analysis?.debias);
	const perplexity = $derived(page.isEncoder ? 'pseudo-perplexity' : 'perplexity');
</script>

<Step
	number={5}
	title="Switch heads off"
	purpose="Mask the heads that were found, and random ones for comparison. Does the association go, and does the model still work?"
	waiting={!debias}
	done={debias?.done}
>
	{const { rows, done } = $derived(debias!)}
	<Run task={page.task('debias')}>Try {rows.length - 1} sets of heads</Run>
	{#if done}<p class="finding" role="status" aria-label="Masking">{debiasFinding(rows)}</p>{/if}
	{#if rows[1].effect !== undefined}
		<div class="abreast">
			{#each debiasFigures(analysis!, page.modelTitle, perplexity) as figure (figure.name)}<FigureView
					{figure}
				/>{/each}
		</div>
		<Notice kind="warning">
			The heads were chosen on the same lists as they are tested on, which flatters them. A lower score here
			does not make the model fair: try the heads in the playground, and from there on many cases in the
			Study.
		</Notice>
		<details>
			<summary>Each set’s heads and numbers, and the way to the playground</summary>
			<table class="data small">
				<thead>
					<tr>
						<th>Masked</th>
						<th class="number">Effect size</th>
						<th class="number">p</th>
						<th class="number">{sentenceCase(perplexity)}</th>
						<td></td>
					</tr>
				</thead>
				<tbody>
					{#each rows as { label, interventions, effect, perplexity: value }, i (i)}
						<tr>
							<th>
								{label}
								{#if interventions.length <= FEW}<span class="soft">
										{interventions.map(partLabel).join(', ')}
									</span>{/if}
							</th>
							<td class="number">{effect ? signed(effect.effectSize) : effect === null ? 'none' : '…'}</td>
							<td class="number">{effect ? pValue(effect.test.twoSided) : ''}</td>
							<td class="number">
								{value === undefined ? '…' : value < 100 ? value.toFixed(1) : count(value)}
							</td>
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
				Masking sets a head’s output to zero. The small random sets come from the top heads’ layers or the
				nearest, and the large ones from all heads. p is two-sided. {sentenceCase(perplexity)} is measured on
				{PLAIN_SENTENCES.length} short model-written sentences, which shows only gross damage; lower is better.
			</p>
		</details>
	{/if}
</Step>

<style>
	details p {
		padding-top: 8px;
	}
	table.data thead .number {
		white-space: normal;
		overflow-wrap: normal;
	}
</style>
