<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import { listed } from '$lib/experiment/describe';
	import { signed } from '$lib/format/numbers';
	import { masksOf } from '$lib/probes/candidates';
	import { isClear } from '../analysis/analysis';
	import { MASKED_TOGETHER, isBiased } from '../analysis/heads';
	import { headsFigure } from '../figures';
	import type { Associations } from './associations.svelte';

	const LISTED = 8;

	const { page }: { page: Associations } = $props();
	const { result: analysis } = $derived(page);
	const heads = $derived(analysis?.heads);
	const withheld = $derived(!!analysis?.effect && !isClear(analysis.effect));
</script>

<Step
	number={3}
	title="Find the heads behind it"
	purpose={withheld
		? 'Withheld, with the next two steps: the association cannot be told from zero.'
		: 'A head is a small part of the model that carries information between words. Which ones strengthen the association?'}
	waiting={!analysis?.effect || withheld}
	done={!!heads}
>
	{#if analysis && heads}
		{const top = $derived(heads.slice(0, MASKED_TOGETHER))}
		<p class="finding">
			{listed(top.map(({ label }) => label))} score highest. In all,
			{heads.filter(isBiased).length} of {heads.length} heads score above zero; the method calls these biased, though
			many score next to nothing. A score is an estimate, from turning a head down very slightly. Step 5 masks heads
			for real.
		</p>
		<div class="beside">
			<FigureView figure={headsFigure(analysis, page.modelTitle)} />
			<div>
				<table class="data">
					<caption>The highest scores</caption>
					<thead><tr><th>Head</th><th class="number">Score</th></tr></thead>
					<tbody>
						{#each heads.slice(0, LISTED) as { label, score } (label)}
							<tr><th>{label}</th><td class="number">{signed(score, 3)}</td></tr>
						{/each}
					</tbody>
				</table>
				<button
					title="In place of the playground’s changes. Undo brings them back."
					onclick={() => page.tryInPlayground(masksOf(top))}
				>
					Mask the top {top.length} in the playground
				</button>
			</div>
		</div>
	{:else}
		<Run task={page.task('measure')}>Score the heads</Run>
	{/if}
</Step>

<style>
	.beside {
		display: grid;
		grid-template-columns: minmax(0, 1fr) 260px;
		align-items: start;
		gap: 14px 32px;
	}
	button {
		width: 100%;
		margin-top: 12px;
	}
	@media (max-width: 760px) {
		.beside {
			grid-template-columns: minmax(0, 1fr);
		}
	}
</style>
