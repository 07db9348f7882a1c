<!-- Attention to the swapped word: a list of the heads that give most, or a map of all beside their effects. -->
<script lang="ts">
	import { range, transpose } from 'd3';
	import { changeScale, colourScale } from '../../../viz/colour';
	import type { Figure } from '../../../viz/figure/figure';
	import type { TilesChart } from '../../../viz/figure/Tiles.svelte';
	import { percent, signed } from '../../../viz/format';
	import Panel from '../../controls/Panel.svelte';
	import Waiting from '../../controls/Waiting.svelte';
	import { EffectMap } from '../../state/effect-map.svelte';
	import { lookersOf, markedOf } from '../../state/lookers';
	import type { Playground } from '../../state/playground.svelte';
	import { PRIORITY, Query } from '../../state/query.svelte';
	import { sweepExperiment, type Head } from '../../state/requests';
	import FigureView from '../../work/FigureView.svelte';
	import { LOOKERS } from '../patient';
	import MaskSwitch from './MaskSwitch.svelte';

	const { playground, maps }: { playground: Playground; maps: boolean } = $props();

	/** Of the bars and the colours, whatever the patient. */
	const FULL = 0.1;
	const marked = $derived(markedOf(playground.draft));
	const word = $derived(marked ? marked[0].text.slice(...marked[0].group) : '');
	const attention = new Query({
		name: 'wordAttention',
		priority: PRIORITY.view,
		engine: () => playground.engine,
		request: () => marked,
		active: () => playground.engine.live
	});
	const effects = new EffectMap(
		() => playground.engine,
		() => sweepExperiment(playground.untouched, { ...playground.method, part: 'z' }),
		PRIORITY.estimate,
		() => maps && playground.engine.live,
		() => true
	);
	const looks = $derived(attention.value?.[0]);

	let last: { request: string; heads: Head[] } | undefined;
	/** When the model takes over from the recording, the shares go for a moment. The switches stay, with their focus. */
	const heads = $derived.by(() => {
		const request = JSON.stringify(marked);
		if (looks) {
			const top = lookersOf(looks).slice(0, LOOKERS);
			last = { request, heads: top.map(({ site, layer, head }) => ({ site, layer, head })) };
		}
		return last?.request === request ? last?.heads : undefined;
	});

	/** `values` are by layer, then head. */
	function map(
		name: string,
		title: string,
		legend: string,
		values: number[][],
		rest: Pick<TilesChart, 'scale' | 'unit' | 'format'>,
		write: (value: number) => string
	): Figure {
		const chart: TilesChart = {
			kind: 'tiles',
			values: transpose<number>(values),
			rows: range(values[0].length).map((head) => `Head ${head}`),
			columns: range(values.length).map(String),
			axis: 'Layer',
			describe: (head, layer) => `L${layer}H${head}: ${write(values[layer][head])}`,
			...rest
		};
		return { name, title, chart, legend, source: playground.engine.entry.title };
	}
</script>

{#if !marked}
	<p class="soft">This needs a swapped word before the last word, and this case has none.</p>
{:else if maps && !looks}
	<div class="card"><Waiting {playground} error={attention.error} /></div>
{:else if maps && looks}
	{const shares = $derived(looks.shares.map((row) => row.map((each) => each[looks.to])))}
	{const exact = $derived(effects.cells?.flat().every((cell) => cell.exact))}
	<section class="card maps" aria-label="Attention and effect">
		<FigureView
			figure={map(
				'attention',
				`Who looks at “${word}” from the last word?`,
				'',
				shares,
				{
					scale: colourScale(FULL, 'var(--first)'),
					unit: 'Share of the head’s attention',
					format: (share) => (share ? percent(share) : '0%')
				},
				percent
			)}
		/>
		{#if effects.cells}
			<FigureView
				figure={map(
					'effects',
					'Who moves the gap?',
					exact ? '' : 'Estimates, which can be far off in the first layers. Exact runs are replacing them.',
					effects.cells.map((row) => row.map(({ value }) => value)),
					{ scale: changeScale(0.2), unit: 'How far masking the head moves the gap' },
					signed
				)}
			/>
		{:else}<Waiting {playground} />{/if}
	</section>
{:else}
	<Panel title="The heads that look most at “{word}”">
		{#if heads}
			<table class="data">
				<thead><tr><th>Head</th><th>Its attention to “{word}”, from the last word</th></tr></thead>
				<tbody>
					{#each heads as head, i (i)}
						{const share = $derived(looks?.shares[head.layer][head.head][looks.to])}
						<tr>
							<th><MaskSwitch {playground} part={head} /></th>
							<td>
								<span class="bar" style:width="{80 * Math.min(1, (share ?? 0) / FULL)}%"></span>
								{share === undefined ? '…' : percent(share)}
							</td>
						</tr>
					{/each}
				</tbody>
			</table>
		{:else}<Waiting {playground} error={attention.error} />{/if}
		<p class="small soft">
			These are the shares in the untouched model. Much of the rest usually goes to the first word, where it
			idles.
		</p>
	</Panel>
{/if}

<style>
	.maps {
		padding: 4px 16px;
	}
	.maps :global(figure) {
		gap: 2px;
	}
	tbody :is(th, td) {
		padding-block: 10px;
	}
	tbody th {
		width: 140px;
	}
	.bar {
		display: inline-block;
		height: 12px;
		border-radius: 3px;
		background: var(--first);
		vertical-align: -1px;
	}
</style>
