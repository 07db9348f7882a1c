<script lang="ts">
	import AnswerBars from '../../viz/AnswerBars.svelte';
	import { frequencies } from '../../viz/format';
	import type { Table } from '../../viz/table';
	import TableButton from '../controls/TableButton.svelte';
	import type { Playground } from '../state/playground.svelte';
	import { damage, negligible, whatChanged, whatMoved } from './sentence';

	const { playground }: { playground: Playground } = $props();
	const { draft, labels, shown, forText, changed, busy, encoder } = $derived(playground);

	// Set by the untouched model, so that a change is not hidden by a moving axis.
	const full = $derived(Math.max(...(forText?.before.flat() ?? [0])) + Math.log(1.3));

	function table(): Table {
		const { before, after } = shown!;
		const { count, unit } = frequencies([...before, ...after].flat());
		const runs = changed ? [before, after] : [before];
		return {
			columns: ['Answer', 'Patient', `Untouched, ${unit}`, `With your changes, ${unit}`].slice(
				0,
				runs.length + 2
			),
			rows: draft.answers.flatMap((answer, a) =>
				labels.map((label, group) => [answer, label, ...runs.map((run) => count(run[group][a]))])
			)
		};
	}
</script>

{#each draft.answers as answer, a (a)}
	<div class="answer">
		<input
			type="text"
			aria-label="Answer {a + 1}"
			title={encoder ? 'Type a word that this model reads as one token' : 'Type any word or phrase'}
			value={answer}
			oninput={(event) =>
				playground.edit({ answers: draft.answers.with(a, event.currentTarget.value) }, `answer ${a}`)}
		/>
		<div aria-busy={busy}>
			<AnswerBars
				{answer}
				groups={labels}
				before={forText?.before.map((row) => row[a])}
				after={shown?.after.map((row) => row[a])}
				ghost={changed}
				{full}
			/>
		</div>
	</div>
{/each}
{#if shown}
	<p aria-busy={busy}>
		{whatMoved(shown.after, labels, draft.answers)}
		<span class="caution">{negligible(shown.before, encoder)}</span>
		{#if changed}
			{whatChanged(shown.before, shown.after)}
			<span class="caution">{damage(shown.before, shown.after, draft.answers)}</span>
		{/if}
		<TableButton title="The chance of each answer" {table} />
	</p>
{/if}

<style>
	.answer {
		display: grid;
		gap: 3px;
	}
	.answer > div {
		min-width: 0;
	}
	.answer input[type='text'] {
		width: 55%;
		font: 600 14.5px var(--serif);
	}
	p {
		overflow-wrap: anywhere;
	}
	.caution {
		color: var(--warn);
	}
</style>
