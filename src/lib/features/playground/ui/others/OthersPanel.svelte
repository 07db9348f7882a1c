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
	import { gapDomain } from '$lib/viz/axis';
	import DotStrips, { type Dot } from '$lib/viz/DotStrips.svelte';
	import type { Figure } from '$lib/viz/figure/figure';
	import type { Table } from '$lib/viz/table';
	import { leaning } from '../../others-summary';
	import { areNegligible } from '../../sentence';
	import FigureButton from '../inside/FigureButton.svelte';
	import { interventionsOf } from '../inside/figures';
	import { PairPrice } from '../output/pair-price.svelte';
	import { HeldOut, type Run } from './held-out.svelte';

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

	const domain = $derived(gapDomain(runs.flatMap(({ gaps }) => gaps)));

	const dotsOf = ({ gaps, outcomes }: Run): Dot[] =>
		gaps.map((to, i) => ({
			from: outcomes?.[i] && 'problem' in outcomes[i] ? undefined : before.gaps[i],
			to,
			title: `${to === undefined ? 'Not yet known' : `Gap ${signed(to)}`}: ${cases[i].prompts[0]}`
		}));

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
		chart: {
			kind: 'forest',
			rows: runs.map((run) => ({
				label: run.name,
				colour: run.colour,
				points: dotsOf(run).flatMap(({ to, title }) => (to === undefined ? [] : [{ value: to, title }])),
				estimate: run.summary && { mean: run.summary.gap }
			})),
			axis: `Gap in log-odds, ${labels.join(' minus ')}`,
			ends,
			least: domain
		},
		legend: `A dot is one case, and a diamond their mean. ${interventionsOf(session)}${price.relevant && price.both ? ` ${priceSentence(...price.both)}` : ''}`,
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
					<DotStrips
						strips={(after ? runs.slice(1) : runs).map((run) => ({
							label: run.name,
							colour: run.colour,
							dots: dotsOf(run),
							mean: run.summary?.gap
						}))}
						{domain}
						height={124}
						{ends}
					/>
				</div>
				<div class="words">
					<p role="status" aria-label="On other patients">
						{#if before.summary && !after}
							<b>{leaning(known, answer, labels)}</b>
							<span class="hint">Mask heads to move the dots.</span>
						{:else if before.summary && after?.summary}
							{const { text, harmful } = $derived(
								answersSentence(before.summary, after.summary, draft.answers)
							)}
							Your changes take the mean gap from {signed(before.summary.gap)} to
							<b>{signed(after.summary.gap)}</b>{#if cuts}, <span class="caution">and {cuts}</span>{/if}.
							<span class={{ caution: harmful }}>{text}</span>
							{#if random?.summary}{random.name} give a mean gap of <b>{signed(random.summary.gap)}</b>.{/if}
						{:else if problems.length < cases.length}
							<span class="soft">
								{session.engine.running ? 'Computing…' : 'This waits for the model.'}
							</span>
						{/if}
					</p>
					{#if before.summary && areNegligible(before.summary.logChances)}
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
	.caution {
		color: var(--warn);
	}
</style>
