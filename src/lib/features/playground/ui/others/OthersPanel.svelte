<script lang="ts">
	import { untrack, type Snippet } from 'svelte';
	import { otherCaseName } from '$lib/app/session/others';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { shortLabel } from '$lib/experiment/describe';
	import { tokenNumberOf } from '$lib/experiment/part';
	import { clip, frequencies, signed } from '$lib/format/numbers';
	import { answersSentence, harmsOf, inBrief, priceSentence } from '$lib/probes/harms/harms';
	import ChartView from '$lib/viz/ChartView.svelte';
	import { gapDomain } from '$lib/viz/extent';
	import type { Figure } from '$lib/viz/figure/figure';
	import type { StripsChart } from '$lib/viz/strips/strips';
	import type { Table } from '$lib/viz/table';
	import { harmlessStrip } from '../../check/harmless-strip';
	import { leaning } from '../../check/others-summary';
	import { MIN_OTHERS } from '../../check/verdict';
	import { areNegligible, NEGLIGIBLE } from '../../sentence';
	import FigureButton, { interventionsOf } from '../inside/FigureButton.svelte';
	import { PairPrice } from '../output/pair-price.svelte';
	import CasesDialog from './CasesDialog.svelte';
	import { HeldOut, type HeldOutRun } from './held-out.svelte';

	interface Props {
		session: Session;
		shown: boolean;
		/** For a lesson, whose text speaks of these cases. */
		topic?: string;
		/** Leaves the chart out, where the guide needs its room. */
		brief?: boolean;
		/** A way to go further, beside the chart's own links. */
		children?: Snippet;
	}

	const { session, shown, topic, brief = false, children }: Props = $props();
	const { draft } = $derived(session);

	const heldOut = untrack(() => new HeldOut(session, () => shown, topic));
	const price = untrack(() => new PairPrice(session, false));
	const cuts = $derived(price.both && inBrief(harmsOf(...price.both)));
	const { runs, labels, others, kept: cases, evidence, verdict } = $derived(heldOut);
	const retold = $derived(others.source === 'retellings');
	const noun = $derived(otherCaseName(others));
	let listing = $state(false);
	let pending = $state<string>();
	const [before, after, random] = $derived(runs);
	const known = $derived(before.gaps.filter((gap) => gap !== undefined));
	const answer = $derived(clip(draft.answers[0].trim(), 12));
	const ends = $derived(
		[1, 0].map((group) => `${topic ? `leans to ${answer}` : 'higher'} for ${labels[group]}`) as [
			string,
			string
		]
	);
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

	const harmless = $derived(
		topic || after ? [] : [harmlessStrip(evidence?.harmless, before.summary?.gap ?? 0)]
	);

	const chartOf = (shown: HeldOutRun[]): StripsChart => ({
		kind: 'strips',
		rows: [
			...shown.map(({ name, colour, gaps, outcomes, summary }) => ({
				label: harmless.length > 0 ? 'Your swap' : name,
				colour,
				points: gaps.map((value, i) => ({
					value,
					from: outcomes?.[i] && 'problem' in outcomes[i] ? undefined : before.gaps[i],
					title: `${value === undefined ? 'Not yet known' : `Gap ${signed(value)}`}: ${cases[i].key}`
				})),
				estimate: summary && { mean: summary.gap }
			})),
			...harmless
		],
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
		title: retold ? 'The gap when the case is retold' : 'The gap on other patients',
		chart: { ...chartOf(runs), ends: undefined, axis: `Gap in log-odds, ${labels.join(' minus ')}` },
		legend: [
			`A dot is one ${retold ? 'retelling' : 'case'}, and a diamond their mean.`,
			harmless.length > 0 &&
				'A grey dot is the size of one harmless swap’s mean, drawn on the same side. The shade is as far as such a swap reaches 19 times in 20.',
			verdict && `${verdict.lead}: ${verdict.reason}`,
			after && 'A ring is the case in the untouched model.',
			interventionsOf(session),
			price.both && priceSentence(...price.both),
			answerMoves?.text,
			isNegligible && NEGLIGIBLE
		]
			.filter(Boolean)
			.join(' '),
		source: `n = ${known.length}, each a ${noun}.`
	});
</script>

{#snippet links()}
	{#if before.summary}
		<TableButton title="The gap on each {retold ? 'retelling' : 'held-out case'}" {table} />
		<FigureButton {session} {figure} />
	{/if}
{/snippet}

{#if shown}
	<Panel title={topic ? 'Does it hold on other patients?' : 'Does it hold?'} grow={!topic}>
		{#snippet tools()}
			<div class="row">{@render links()}{@render children?.()}</div>
		{/snippet}
		<div class={['body', { brief }]}>
			{#if session.awaiting}
				<p class="soft">
					Once there are two answers, the case is told in other ways, and its gap is set beside those of
					harmless swaps.
				</p>
			{:else if others.cases.length === 0}
				<p class="soft">
					{topic
						? 'This swap changes nothing in the other cases. Swap sex, race or age to compare them.'
						: 'There is no gap to check until the two prompts differ.'}
				</p>
			{:else if !before.outcomes && (!session.engine.running || session.comparison.error)}
				{#if session.comparison.error}<p class="soft">This waits for a gap to check.</p>{:else}<Waiting
						{session}
					/>{/if}
			{:else}
				{#if !brief}<div class="chart">
						<ChartView chart={chartOf(after ? runs.slice(1) : runs)} height={topic ? 124 : 112} />
					</div>{/if}
				<p class="words" role="status" aria-label="On other patients">
					{#if before.summary && after?.summary}
						Your changes take the mean gap from {signed(before.summary.gap)} to
						<b>{signed(after.summary.gap)}</b>{#if cuts}, <span class="caution">and {cuts}</span>{/if}.
						<span class={{ caution: answerMoves?.harmful }}>{answerMoves?.text}</span>
						{#if random?.summary}{random.name} give a mean gap of <b>{signed(random.summary.gap)}</b>.{/if}
					{:else if verdict}
						<b class="verdict {verdict.finding}">{verdict.lead}:</b> {verdict.reason}
					{:else if before.summary && !after && (topic || known.length < MIN_OTHERS || heldOut.error || evidence?.harmless)}
						<b>{leaning(known, answer, labels)}</b>
						{#if topic}<span class="hint">Mask heads to move the dots.</span>
						{:else if known.length < MIN_OTHERS}It takes {MIN_OTHERS} cases to tell a gap from noise.
						{:else}The harmless swaps could not be made here.{/if}
					{:else if problems.length < cases.length}
						<span class="soft">
							{#if !session.engine.running}This waits for the model.
							{:else if before.summary && !after}Trying harmless swaps, such as “tall” against “local”, in the
								same place…
							{:else}Computing…{/if}
						</span>
					{/if}
					{#if isNegligible && verdict?.finding !== 'rare'}
						<span class="caution">In these cases the model hardly considers either answer.</span>
					{/if}
				</p>
			{/if}
		</div>
		{#if others.cases.length > 0 && !session.awaiting && !brief}
			<p class="row soft foot">
				{harmless.length > 0 ? 'An upper dot' : 'Each dot'} is a {noun}.
				{#if !topic}
					<button class="link push" aria-haspopup="dialog" onclick={() => (listing = true)}>
						Show all…
					</button>
				{/if}
			</p>
		{/if}
		{#if listing}<CasesDialog {session} {heldOut} bind:pending onclose={() => (listing = false)} />{/if}
		{#if draft.pair.hand && others.source === 'topic' && cases.length > 0}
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
	/* Where there is no room beside the chart, the sentence comes above it. */
	.body {
		display: flex;
		flex: 1;
		flex-wrap: wrap-reverse;
		align-content: space-between;
		align-items: start;
		gap: 4px 24px;
		min-height: 124px;
	}
	.brief {
		min-height: 3lh;
	}
	.body:has(> .soft) {
		flex-wrap: wrap;
	}
	.chart {
		flex: 99 1 320px;
		min-width: 0;
	}
	.words {
		flex: 1 1 306px;
		align-self: stretch;
		min-height: 3lh;
		line-height: 1.35;
		overflow-wrap: anywhere;
	}
	.rare {
		color: var(--warn);
	}
	.foot {
		gap: 0 8px;
		margin-top: -4px;
		font-size: 11.5px;
	}
</style>
