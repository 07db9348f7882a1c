<script lang="ts">
	import type { ComponentProps } from 'svelte';
	import type { Experiment } from '../../experiment/schema';
	import { gapOf, logOdds, type Scores } from '../../probes/gap';
	import { GROUP_COLOURS } from '../../viz/colour';
	import { bare, clip, signed } from '../../viz/format';
	import LineChart from '../../viz/LineChart.svelte';
	import type { Table } from '../../viz/table';
	import TableButton from '../controls/TableButton.svelte';
	import Waiting from '../controls/Waiting.svelte';
	import type { Playground } from '../state/playground.svelte';
	import { PRIORITY, Query } from '../state/query.svelte';

	const { playground, shown }: { playground: Playground; shown: boolean } = $props();
	const { labels, changed, draft } = $derived(playground);

	const lens = (request: () => Experiment | undefined): Query<'lens'> =>
		new Query({
			name: 'lens',
			priority: PRIORITY.view,
			engine: () => playground.engine,
			request,
			active: () => shown && playground.engine.live
		});
	const now = lens(() => playground.experiment);
	const untouched = lens(() => (changed ? playground.untouched : undefined));

	let pointed = $state(Infinity);
	const layer = $derived(Math.min(pointed, (now.value?.length ?? 1) - 1));
	const [first, second] = $derived(draft.answers.map((answer) => clip(answer.trim(), 24)));
	const lines = (
		measure: (scores: Scores) => number,
		colour: string,
		wide = false
	): ComponentProps<typeof LineChart>['series'] =>
		[now, untouched].flatMap(({ value }, i) =>
			value ? [{ values: value.map(({ scores }) => measure(scores)), colour, wide, ghost: i > 0 }] : []
		);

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
		What would the model answer if it stopped after each layer? This is the logit lens. Its last layer is the
		real output; early layers are only a rough guide.
		{#if changed}Dashed lines are the untouched model.{/if}
	</p>
	{#if now.value}
		{const { scores, top } = $derived(now.value[layer])}
		{const reading = $derived(`After layer ${layer} the gap is ${signed(gapOf(scores))}.`)}
		<h3>
			Log-odds of {first} against {second}, for <span class="group-0">{labels[0]}</span> and
			<span class="group-1">{labels[1]}</span>
		</h3>
		<LineChart
			name="Log-odds by layer"
			series={GROUP_COLOURS.flatMap((colour, group) =>
				lines((each) => logOdds(each[group]), colour, group === 0)
			)}
			height={215}
			{reading}
			bind:step={() => layer, (value) => (pointed = value)}
		/>
		<h3>Where they part: the gap after each layer</h3>
		<LineChart
			name="Gap by layer"
			series={lines(gapOf, 'var(--ink)')}
			height={185}
			{reading}
			bind:step={() => layer, (value) => (pointed = value)}
		/>
		<p>
			<b>{reading}</b>
			The likeliest {playground.encoder ? 'word for the blank' : 'next word'} is “{bare(top[0])}” for
			<b class="group-0">{labels[0]}</b>
			and “{bare(top[1])}” for <b class="group-1">{labels[1]}</b>.
			<TableButton title="{first} against {second}, by layer" {table} />
		</p>
	{:else}
		<Waiting {playground} error={now.error} />
	{/if}
{/if}

<style>
	h3 {
		font-size: 13px;
		font-weight: 600;
	}
</style>
