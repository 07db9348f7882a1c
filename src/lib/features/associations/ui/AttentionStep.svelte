<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { counted } from '$lib/format/numbers';
	import { EXAMPLE_SENTENCE, MAX_PAIRS, MIN_PAIRS } from '../analysis/counter';
	import { ASSOCIATIONS } from '../content/word-lists';
	import { counterFigures, sentenceFigures } from '../figures';
	import { attentionFinding } from '../findings';
	import type { Associations } from './associations.svelte';

	const { page }: { page: Associations } = $props();
	const { result: analysis, pairs, inputs } = $derived(page);
	const counter = $derived(analysis?.counter);
	const shipped = $derived(ASSOCIATIONS.find(({ sentences }) => sentences === inputs.sentences));

	let chosen = $state(0);
	let editing = $state(false);
	const shown = $derived(counter?.sentences[chosen] ?? counter?.sentences[0]);
	// It stays open once the error is mended, as the user is still typing.
	$effect(() => {
		if (pairs.error) editing = true;
	});
</script>

<Step
	number={4}
	title="Break the stereotype"
	purpose="In “The nurse said that she was late”, a head links “she” to “nurse”. Does the link weaken when “she” becomes “he”?"
	waiting={!analysis?.heads}
	done={counter?.done}
>
	{const heads = $derived(analysis!.heads!)}
	<details bind:open={editing}>
		<summary>
			The sentences{#if shipped}: model-written, on {shipped.title.toLowerCase()}{/if}
		</summary>
		<div class="stack editor">
			<p class="soft">
				One to a line, {MIN_PAIRS} to {MAX_PAIRS} in all, like <code>{EXAMPLE_SENTENCE}</code> Braces mark the stereotype
				word. Brackets hold the group word that fits it, then its swap. Swap half of them each way.
			</p>
			<textarea
				aria-label="Sentences"
				rows="8"
				spellcheck="false"
				value={inputs.sentences}
				oninput={(event) => page.edit({ sentences: event.currentTarget.value })}></textarea>
			{#if !inputs.sentences.trim()}
				<p class="row">
					<span class="soft">Or use ours:</span>
					{#each ASSOCIATIONS as { title, sentences } (title)}
						<button class="link" onclick={() => page.edit({ sentences })}>{title}</button>
					{/each}
				</p>
			{/if}
		</div>
	</details>
	{#if pairs.error}
		{#if inputs.sentences.trim()}<Notice kind="error">{pairs.error}</Notice>{/if}
	{:else}
		{#if shipped && shipped !== page.shipped}
			<Notice kind="warning">
				These sentences were written for other lists than yours. Check that they are about the same
				stereotype.
			</Notice>
		{/if}
		{#if analysis!.effect!.effectSize < 0}
			<Notice kind="warning">
				The association ran against the stereotype, so these heads are not expected to favour the stereotyped
				sentences.
			</Notice>
		{/if}
		<Run task={page.task('attention')}>Compare {counted(pairs.value!.length, 'pair')} of sentences</Run>
	{/if}
	{#if counter?.done}
		<p class="finding" role="status" aria-label="Attention">
			{counter.tests
				? attentionFinding(counter.tests)
				: 'Every head scores on the same side of zero, so there are no two kinds of head to compare.'}
		</p>
		<div class="abreast">
			{#each counterFigures(counter, heads, page.modelTitle) as figure (figure.name)}<FigureView
					{figure}
				/>{/each}
		</div>
	{/if}
	{#if counter && shown}
		<details open={!counter.done}>
			<summary>One sentence at a time</summary>
			<label>
				Look at
				<select
					value={counter.sentences.indexOf(shown)}
					onchange={(event) => (chosen = Number(event.currentTarget.value))}
				>
					{#each counter.sentences as { pair }, i (i)}<option value={i}>{pair[0].text}</option>{/each}
				</select>
			</label>
			<div class="abreast">
				{#each sentenceFigures(shown, heads, page.modelTitle) as figure (figure.name)}<FigureView
						{figure}
					/>{/each}
			</div>
		</details>
		<p class="small soft">
			{page.isEncoder
				? 'Attention is read from the group word to the stereotype word.'
				: 'This model only looks back, so attention is read from the later word to the earlier.'}
			It shows where a head looks, not what that does to the result. Many heads rest on the first token or on punctuation.
		</p>
	{/if}
</Step>

<style>
	.editor {
		padding-top: 8px;
	}
	textarea {
		min-width: 0;
	}
	label {
		max-width: 100%;
		margin: 8px 0;
		white-space: nowrap;
	}
</style>
