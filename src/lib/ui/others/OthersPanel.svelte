<script lang="ts">
	import { CHEST_PAIN } from '../../content/chest-pain';
	import { shortLabel } from '../../experiment/describe';
	import type { Intervention } from '../../experiment/schema';
	import { gapOf } from '../../probes/gap';
	import type { Outcome } from '../../probes/survey';
	import DotStrips, { type Dot } from '../../viz/DotStrips.svelte';
	import { clip, frequencies, signed } from '../../viz/format';
	import type { Table } from '../../viz/table';
	import Notice from '../controls/Notice.svelte';
	import Panel from '../controls/Panel.svelte';
	import TableButton from '../controls/TableButton.svelte';
	import Waiting from '../controls/Waiting.svelte';
	import { othersExperiment } from '../state/draft';
	import type { Playground } from '../state/playground.svelte';
	import { PRIORITY, Query } from '../state/query.svelte';
	import { under } from '../state/requests';
	import { labelsOf } from '../vignette/labels';
	import { scoresOf, summarise } from './summary';

	const { playground, shown }: { playground: Playground; shown: boolean } = $props();
	const { draft, changed } = $derived(playground);

	const others = $derived(othersExperiment(draft));
	const hasHeads = $derived(draft.interventions.some(({ head }) => head !== undefined));
	const byPosition = $derived(
		draft.interventions.find(({ at }) => typeof at === 'object' && 'token' in at && at.token >= 0)
	);
	const survey = (
		priority: number,
		interventions: () => Intervention[] | false,
		randomHeads = false
	): Query<'survey'> =>
		new Query({
			name: 'survey',
			priority,
			engine: () => playground.engine,
			request() {
				const list = others.cases.length > 0 && interventions();
				return list ? { experiment: under(others, list), randomHeads } : undefined;
			},
			active: () => shown && playground.engine.live
		});
	const before = survey(PRIORITY.others, () => []);
	const after = survey(PRIORITY.others, () => changed && draft.interventions);
	const random = survey(PRIORITY.random, () => hasHeads && draft.interventions, true);

	const gaps = (outcomes: Outcome[] | undefined): (number | undefined)[] =>
		others.cases.map((_, i) => {
			const scores = scoresOf(outcomes?.[i]);
			return scores && gapOf(scores);
		});
	const start = $derived(gaps(before.value));
	const dots = (outcomes: Outcome[] | undefined): Dot[] =>
		gaps(outcomes).map((to, i) => ({
			from: outcomes?.[i] && 'problem' in outcomes[i] ? undefined : start[i],
			to,
			title: `${to === undefined ? 'Not yet known' : `Gap ${signed(to)}`}: ${others.cases[i].prompts[0]}`
		}));
	const runs = $derived([
		{ name: 'untouched', summary: summarise(before.value, after.value) },
		...(changed ? [{ name: 'yours', summary: summarise(after.value, after.value) }] : []),
		...(hasHeads ? [{ name: 'random', summary: summarise(random.value, after.value) }] : [])
	]);
	const strips = $derived([
		changed
			? { label: 'Your changes', colour: 'var(--down)', dots: dots(after.value), mean: runs[1].summary?.gap }
			: { label: 'Untouched', colour: 'var(--ink)', dots: dots(before.value), mean: runs[0].summary?.gap },
		{
			label: hasHeads ? 'Random heads' : '',
			colour: 'var(--ghost)',
			dots: hasHeads ? dots(random.value) : [],
			mean: runs[2]?.summary?.gap
		}
	]);
	// Set by the untouched model, so that the axis stands still while the dots slide.
	const domain = $derived.by((): [number, number] => {
		const known = start.filter((gap) => gap !== undefined);
		return [Math.floor(2 * Math.min(-0.5, ...known)) / 2, Math.ceil(2 * Math.max(1, ...known)) / 2];
	});

	// Each vignette gets a rewording of its own, so no words name them all.
	const labels = $derived.by(() => {
		const [first = '', second = ''] = others.cases[0]?.prompts ?? [];
		return draft.pair.neutral ? ['the original', 'the rewording'] : labelsOf(first, second);
	});
	const answers = $derived(draft.answers.map((answer) => clip(answer.trim(), 12)));
	const words = $derived(frequencies(runs.flatMap(({ summary }) => summary?.answers ?? [])));
	const problems = $derived(
		(after.value ?? before.value ?? []).flatMap((outcome) =>
			outcome && 'problem' in outcome ? [outcome.problem] : []
		)
	);

	function table(): Table {
		const columns = [start, gaps(after.value), gaps(random.value)].slice(0, runs.length);
		return {
			columns: ['Vignette', ...runs.map(({ name }) => `Gap, ${name}`)],
			rows: others.cases.map(({ prompts }, i) => [
				prompts[0],
				...columns.map((column) => (column[i] === undefined ? '' : signed(column[i])))
			])
		};
	}
</script>

{#if shown}
	<Panel title="Does it hold on other patients?">
		{#snippet tools()}
			<div
				class="small soft"
				title="The vignettes are model-written and not clinically reviewed. They played no part in ranking the heads."
			>
				One dot for each of {others.cases.length || CHEST_PAIN.others.length} other {CHEST_PAIN.topic} vignettes,
				model-written ·
				<TableButton title="The gap on each vignette" {table} />
			</div>
		{/snippet}
		<div class="body">
			{#if others.cases.length === 0}
				<p class="soft">
					This swap changes nothing in the other vignettes. Swap sex, race or age to compare them.
				</p>
			{:else if !before.value && !playground.engine.running}
				<Waiting {playground} />
			{:else}
				<div class="chart">
					<DotStrips
						{strips}
						{domain}
						height={124}
						ends={[`leans to ${answers[0]} for ${labels[1]}`, `leans to ${answers[0]} for ${labels[0]}`]}
					/>
					{#if !changed}<p class="hint small soft">Mask heads to move the dots.</p>{/if}
				</div>
				<table class="small">
					<thead>
						<tr>
							<td></td>{#each runs as { name } (name)}<th>{name}</th>{/each}
						</tr>
					</thead>
					<tbody>
						<tr>
							<th>mean gap</th>
							{#each runs as { name, summary } (name)}<td>
									<b>{summary ? signed(summary.gap) : '…'}</b>
								</td>{/each}
						</tr>
						<tr>
							<th>above zero</th>
							{#each runs as { name, summary } (name)}<td>
									{summary ? `${summary.positive} of ${summary.count}` : '…'}
								</td>{/each}
						</tr>
						{#each answers as answer, a (a)}
							<tr>
								<th>{answer}*</th>
								{#each runs as { name, summary } (name)}<td>
										{summary ? words.count(summary.answers[a]) : '…'}
									</td>{/each}
							</tr>
						{/each}
					</tbody>
					<caption class="soft">*the answer’s own chance{runs[0].summary ? `, ${words.unit}` : ''}</caption>
				</table>
			{/if}
		</div>
		{#if draft.pair.hand && others.cases.length > 0}
			<Notice kind="warning">
				These dots compare {labels[0]} with {labels[1]}. Your hand edit of the second prompt is not in them.
			</Notice>
		{/if}
		{#if byPosition && others.cases.length > 0}
			<Notice kind="warning">
				{shortLabel(byPosition)} is tied to a token’s number, which may be another word in these vignettes. Click
				that change and choose the swapped words or {playground.encoder ? 'the blank' : 'the last token'}.
			</Notice>
		{/if}
		{#if problems.length > 0 && !playground.comparison.error}
			<Notice kind="warning">
				{problems.length} of these vignettes are left out. {playground.reword(problems[0])}
			</Notice>
		{/if}
	</Panel>
{/if}

<style>
	.body {
		display: flex;
		flex-wrap: wrap;
		gap: 8px 20px;
		min-height: 124px;
	}
	.chart {
		position: relative;
		flex: 1 1 320px;
		min-width: 0;
	}
	.hint {
		position: absolute;
		top: 54px;
		left: 96px;
		padding: 2px 0;
		white-space: nowrap;
		background: var(--panel);
	}
	table {
		align-self: start;
		width: 280px;
		border-collapse: collapse;
		font-variant-numeric: tabular-nums;
		text-align: right;
		white-space: nowrap;
	}
	th {
		color: var(--soft);
		font-weight: 400;
	}
	tbody :is(th, td) {
		padding: 1px 0;
		border-top: 1px solid var(--well);
	}
	tbody th,
	caption {
		text-align: left;
	}
	caption {
		caption-side: bottom;
		padding-top: 4px;
		font-size: 11px;
	}
</style>
