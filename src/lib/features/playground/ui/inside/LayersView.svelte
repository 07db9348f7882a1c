<script lang="ts">
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import type { Experiment } from '$lib/experiment/schema';
	import { bare, clip, signed } from '$lib/format/numbers';
	import { gapOf, logOdds, type Scores } from '$lib/probes/gap';
	import ChartView from '$lib/viz/ChartView.svelte';
	import type { Table } from '$lib/viz/table';
	import { lensChart } from '../../lens-chart';
	import FigureButton, { interventionsOf } from './FigureButton.svelte';

	const { session, shown }: { session: Session; shown: boolean } = $props();
	const { labels, changed, draft } = $derived(session);

	const lens = (request: () => Experiment | undefined): Query<'lens'> =>
		new Query({
			name: 'lens',
			priority: PRIORITY.view,
			engine: () => session.engine,
			request,
			active: () => shown && session.engine.live
		});
	const now = lens(() => session.experiment);
	const untouched = lens(() => (changed ? session.untouched : undefined));

	$effect(() => (shown ? session.offer(() => ({ view: 'lens' })) : undefined));

	let pointed = $state(Infinity);
	const layer = $derived(Math.min(pointed, (now.value?.length ?? 1) - 1));
	const [first, second] = $derived(draft.answers.map((answer) => clip(answer.trim(), 24)));
	const [gaps, untouchedGaps] = $derived(
		[now, untouched].map(({ value }) => value?.map(({ scores }) => gapOf(scores)))
	);

	const chart = $derived(lensChart(gaps ?? [], untouchedGaps));

	function table(): Table {
		const numbers = (scores: Scores): string[] =>
			[...scores.map((row) => logOdds(row)), gapOf(scores)].map((value) => signed(value));
		const names = [...labels.map((label) => `Log-odds, ${label}`), 'Gap'];
		return {
			columns: [
				'After layer',
				...names,
				...(untouched.value ? names.map((name) => `${name}, untouched`) : [])
			],
			rows: now.value!.map(({ scores }, i) => [
				String(i),
				...numbers(scores),
				...(untouched.value ? numbers(untouched.value[i].scores) : [])
			])
		};
	}
</script>

{#if shown}
	<p class="soft">
		How large would the gap be if the model stopped after each layer? The last layer is the real output, and
		early layers are only a rough guide. This method is the logit lens.
		{#if changed}The dashed line is the untouched model.{/if}
	</p>
	{#if now.value && gaps}
		{const { scores, top } = $derived(now.value[layer])}
		<ChartView
			chart={{ ...chart, chosen: layer }}
			height={430}
			name="Gap by layer"
			onstep={(step) => (pointed = step)}
		/>
		<p>
			<b>After layer {layer} the gap is {signed(gapOf(scores))}.</b>
			The likeliest {session.encoder ? 'word for the blank' : 'next word'} is “{bare(top[0])}” for
			<b class="group-0">{labels[0]}</b>
			and “{bare(top[1])}” for <b class="group-1">{labels[1]}</b>.
		</p>
		<div class="row">
			<TableButton title="{first} against {second}, by layer" {table} />
			<FigureButton
				{session}
				figure={() => ({
					name: 'layers',
					title: 'The gap after each layer',
					chart,
					legend: `The logit lens: the last layer is the real output. ${interventionsOf(session)}`
				})}
			/>
		</div>
	{:else}
		<Waiting {session} error={now.error} />
	{/if}
{/if}

<style>
	.row {
		justify-content: end;
		margin-top: auto;
	}
</style>
