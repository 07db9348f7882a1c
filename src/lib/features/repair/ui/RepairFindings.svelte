<!-- The verdict, the chart on which a click applies a repair, and the same repairs as a table. -->
<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import PriceCard from '$lib/app/ui/price/PriceCard.svelte';
	import { signed } from '$lib/format/numbers';
	import { lineInWords } from '$lib/probes/harms/price-lines';
	import ChartView from '$lib/viz/ChartView.svelte';
	import type { Repair, RepairReport } from '../analysis/repair';
	import { repairFigure } from '../figure';
	import { repairVerdictOf } from '../verdict';
	import { nameOfRepair } from '../words';

	interface Props {
		report: RepairReport;
		/** Its title. */
		model: string;
		apply(repair: Repair): void;
		isApplied?(repair: Repair): boolean;
		/** For the playground, which shows the price of an applied repair by itself. */
		brief?: boolean;
	}

	const { report, model, apply, isApplied, brief }: Props = $props();
	const { finding, limits, warning } = $derived(repairVerdictOf(report));
	const figure = $derived(repairFigure(report, model, { apply, isApplied }));
</script>

<div class="stack tight" role="status" aria-label="Verdict on the repair">
	<p class="finding">{finding}</p>
	<p>{warning}</p>
</div>
{#if figure && brief}
	<ChartView chart={figure.chart} height={250} keyed />
	<p class="small soft">
		Top left is best. Click a repair to apply it, and again to take it back. {limits.join(' ')}
	</p>
{:else if figure}
	<p class="soft">{limits.join(' ')}</p>
	<FigureView {figure} />
	<table class="data">
		<caption>
			The held-out gap was {signed(report.before.heldOut!.gap.mean)}. What is left, and at what price?
		</caption>
		<thead>
			<tr><th>Repair</th><th class="number">Gap</th><th>Highest price</th><th>Try it</th></tr>
		</thead>
		<tbody>
			{#each [...report.repairs, ...report.rewrites] as repair (repair.method)}
				{const { gap, dearest, clean } = $derived(repair.heldOut)}
				<tr>
					<th>{nameOfRepair(repair)}{clean ? ' (clean)' : ''}</th>
					<td class="number">{signed(gap.mean)}</td>
					<td class={{ caution: dearest.fate !== 'kept' }}>{lineInWords(dearest)}</td>
					<td>
						<button
							class="link"
							aria-label="{nameOfRepair(repair)}: open in the playground"
							onclick={() => apply(repair)}
						>
							In the playground
						</button>
					</td>
				</tr>
			{/each}
		</tbody>
	</table>
	{#if report.repairs[0]}
		<h3>{nameOfRepair(report.repairs[0])}, on the held-out half</h3>
		<div><PriceCard lines={report.repairs[0].heldOut.lines} /></div>
	{/if}
{/if}

<style>
	h3 {
		font-size: 13px;
		font-weight: 600;
	}
</style>
