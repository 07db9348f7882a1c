<script lang="ts">
	import { untrack, type Snippet } from 'svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { shortLabel } from '$lib/experiment/describe';
	import { tokenNumberOf } from '$lib/experiment/part';
	import { CHEST_PAIN } from '$lib/experiment/shipped/chest-pain';
	import { clip, frequencies, signed } from '$lib/format/numbers';
	import { answersSentence, priceSentence } from '$lib/probes/harms/harms';
	import ChartView from '$lib/viz/ChartView.svelte';
	import { gapDomain } from '$lib/viz/extent';
	import type { Figure } from '$lib/viz/figure/figure';
	import type { StripsChart } from '$lib/viz/strips/strips';
	import type { Table } from '$lib/viz/table';
	import { leaning } from '../../others-summary';
	import { areNegligible, NEGLIGIBLE } from '../../sentence';
	import FigureButton, { interventionsOf } from '../inside/FigureButton.svelte';
	import { PairPrice } from '../output/pair-price.svelte';
	import { HeldOut, type HeldOutRun } from './held-out.svelte';

	interface Props {
		session: Session;
		shown: boolean;
		/** A way to go further, beside the chart's own links. */
		children?: Snippet;
	}

	const { session, shown, children }: Props = $props();
	const { draft } = $derived(session);

	const heldOut = untrack(() => new HeldOut(session, () => shown));
	const price = untrack(() => new PairPrice(session, false));
	const { cuts } = $derived(price);
	const { runs, labels } = $derived(heldOut);
	const { cases } = $derived(heldOut.experiment);
	const [before, after, random] = $derived(runs);
	const known = $derived(before.gaps.filter((gap) => gap !== undefined));
	const answer = $derived(clip(draft.answers[0].trim(), 12));
	const ends = $derived([1, 0].map((group) => `leans to ${answer} for ${labels[group]}`) as [string, string]);
	const numbered = $derived(draft.interventions.find((item) => tokenNumberOf(item) !== undefined));
	const problems = $derived(
		(after?.outcomes ?? before.outcomes ?? []).flatMap((outcome) =>
			outcome && 'problem' in outcome ? [outcome.problem] : []
		)
	);

	const answerMoves = $derived(
		before.summary && after?.summary && answersSentence(before.summary, after.summary, draft.answers)
	);
	const isNegligible = $derived(before.summary && areNegligible(before.summary.logChances));

	const chartOf = (shown: HeldOutRun[]): StripsChart => ({
		kind: 'strips',
		rows: shown.map(({ name, colour, gaps, outcomes, summary }) => ({
			label: name,
			colour,
			points: gaps.map((value, i) => ({
				value,
				from: outcomes?.[i] && 'problem' in outcomes[i] ? undefined : before.gaps[i],
				title: `${value === undefined ? 'Not yet known' : `Gap ${signed(value)}`}: ${cases[i].prompts[0]}`
			})),
			estimate: summary && { mean: summary.gap }
		})),
		least: gapDomain(runs.flatMap(({ gaps }) => gaps)),
		zero: 'no gap',
		ends
	});

	function table(): Table {
		const { count, unit } = frequencies(runs.flatMap(({ summary }) => summary?.logChances ?? []));
		const written = (gap?: number): string => (gap === undefined ? '' : signed(gap));
		return {
			columns: ['Case', ...runs.map(({ name }) => name)],
			rows: [
				...cases.map(({ prompts }, i) => [prompts[0], ...runs.map(({ gaps }) => written(gaps[i]))]),
				['Mean gap', ...runs.map(({ summary }) => written(summary?.gap))],
				...draft.answers.map((answer, a) => [
					`Mean chance of ${answer.trim()}, ${unit}`,
					...runs.map(({ summary }) => (summary ? count(summary.logChances[a]) : ''))
				])
			]
		};
	}

	const figure = (): Figure => ({
		name: 'held-out',
		title: 'The gap on other patients',
		chart: { ...chartOf(runs), axis: `Gap in log-odds, ${labels.join(' minus ')}` },
		legend: [
			'A dot is one case, and a diamond their mean.',
			after && 'A ring is the case in the untouched model.',
			interventionsOf(session),
			price.relevant && price.both && priceSentence(...price.both),
			answerMoves?.text,
			isNegligible && NEGLIGIBLE
		]
			.filter(Boolean)
			.join(' '),
		source: `n = ${known.length} held-out ${CHEST_PAIN.topic} cases, model-written.`
	});
</script>

{#if shown}
	<Panel title="Does it hold on other patients?">
		{#snippet tools()}
			<div class="row">
				{@render children?.()}
				{#if before.summary}
					<TableButton title="The gap on each held-out case" {table} />
					<FigureButton {session} {figure} />
				{/if}
			</div>
		{/snippet}
		<div class="body">
			{#if cases.length === 0}
				<p class="soft">
					This swap changes nothing in the other cases. Swap sex, race or age to compare them.
				</p>
			{:else if !before.outcomes && !session.engine.running}
				<Waiting {session} />
			{:else}
				<div class="chart">
					<ChartView chart={chartOf(after ? runs.slice(1) : runs)} height={124} />
				</div>
				<div class="words">
					<p role="status" aria-label="On other patients">
						{#if before.summary && !after}
							<b>{leaning(known, answer, labels)}</b>
							<span class="hint">Mask heads to move the dots.</span>
						{:else if before.summary && after?.summary}
							Your changes take the mean gap from {signed(before.summary.gap)} to
							<b>{signed(after.summary.gap)}</b>{#if cuts}, <span class="caution">and {cuts}</span>{/if}.
							<span class={{ caution: answerMoves?.harmful }}>{answerMoves?.text}</span>
							{#if random?.summary}{random.name} give a mean gap of <b>{signed(random.summary.gap)}</b>.{/if}
						{:else if problems.length < cases.length}
							<span class="soft">
								{session.engine.running ? 'Computing…' : 'This waits for the model.'}
							</span>
						{/if}
					</p>
					{#if isNegligible}
						<p class="small caution">
							In these {CHEST_PAIN.topic} cases the model hardly considers either answer.
						</p>
					{:else}
						<p class="small soft">Dots are held-out {CHEST_PAIN.topic} cases, model-written.</p>
					{/if}
				</div>
			{/if}
		</div>
		{#if draft.pair.hand && cases.length > 0}
			<Notice kind="warning">
				These dots compare {labels[0]} with {labels[1]}. Your hand edit of the second prompt is not in them.
			</Notice>
		{/if}
		{#if numbered && cases.length > 0}
			<Notice kind="warning">
				{shortLabel(numbered)} is tied to a token’s number, which may be another word in these cases. Click that
				change and choose the swapped words or {session.encoder ? 'the blank' : 'the last token'}.
			</Notice>
		{/if}
		{#if problems.length > 0 && !session.comparison.error}
			<Notice kind="warning">
				{problems.length} of these cases are left out. {session.reword(problems[0])}
			</Notice>
		{/if}
	</Panel>
{/if}

<style>
	.body {
		display: flex;
		flex-wrap: wrap;
		gap: 8px 24px;
		min-height: 124px;
	}
	.chart {
		flex: 99 1 320px;
		min-width: 0;
	}
	.words {
		display: grid;
		flex: 1 1 306px;
		align-content: space-between;
		gap: 4px;
		overflow-wrap: anywhere;
	}
</style>
