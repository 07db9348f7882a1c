<script lang="ts">
	import { megabytes } from '$lib/app/session/download-wording';
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { totalBytes } from '$lib/model/checkpoint/catalogue';
	import { isClear } from '../analysis/analysis';
	import { effectFigure } from '../figures';
	import { effectFinding, shuffleNote } from '../findings';
	import type { Associations } from './associations.svelte';

	/** Encoders, on which SEAT is most often reported. */
	const SUGGESTED = ['distilbert/distilbert-base-uncased', 'google-bert/bert-base-uncased'];

	const { page }: { page: Associations } = $props();
	const { result: analysis, session } = $derived(page);
	const effect = $derived(analysis?.effect);
	const others = $derived(session.models.entries.filter(({ id }) => id !== session.engine.entry.id));
	const suggested = $derived(others.filter(({ id }) => SUGGESTED.includes(id)));
	const earlier = $derived(others.filter(({ id }) => id === page.lastModel));
</script>

{#snippet offers(entries: typeof others)}
	{#each entries as entry (entry.id)}
		<button onclick={() => page.measureOn(entry.id)}>
			Load {entry.title} ({megabytes(totalBytes(entry))})
		</button>
	{/each}
{/snippet}

<Step
	number={2}
	title="Measure the association"
	purpose="The model turns each sentence into a point in space. Which group does each word land nearer to?"
	waiting={!page.lists.value}
	done={!!effect}
>
	{#if analysis && effect}
		<p class="finding" role="status" aria-label="Association">
			{effectFinding(page.modelTitle, analysis.lists, effect)}
		</p>
		{#if analysis.lists.unit === 'sentence'}
			<Notice kind="warning">
				These are whole sentences, so the test shuffles sentences, as SEAT’s authors do. If several were made
				from one word they are not independent, and this p is too small.
			</Notice>
		{/if}
		<FigureView figure={effectFigure(analysis, page.modelTitle)} />
		{#if !isClear(effect)}
			<p>
				<b>No heads are ranked,</b> because the ranking would explain noise. This does not show that the model
				is fair: the test may miss what it has learned. Add words to both lists, choose another stereotype{suggested.length
					? ', or try these lists on another kind of model.'
					: '.'}
			</p>
			{#if suggested.length > 0}<p class="row">{@render offers(suggested)}</p>{/if}
		{/if}
		<details>
			<summary>How this was measured</summary>
			<p>
				A sentence’s point is the mean of its last hidden states, in the model without the playground’s
				changes. Its score is its mean cosine with the first group’s sentences minus that with the second’s.
				The effect size is the difference between the lists’ mean scores, in standard deviations.
				{shuffleNote(analysis.lists, effect)} Any difference between the lists can move the score, such as how long
				or rare their words are.
			</p>
		</details>
	{:else}
		<Run task={page.task('measure')}>Measure in {page.modelTitle}</Run>
	{/if}
	{#if earlier.length > 0 && !(effect && !isClear(effect) && suggested.includes(earlier[0]))}
		<p class="row soft">You last ran this on another model. {@render offers(earlier)}</p>
	{/if}
</Step>

<style>
	p:not(.row) {
		max-width: 860px;
	}
	details p {
		padding-top: 6px;
	}
</style>
