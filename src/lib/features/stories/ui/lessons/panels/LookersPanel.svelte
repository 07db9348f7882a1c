<!-- Attention to the swapped word: a list of the heads that give most, or a map of all beside their effects. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { headMap } from '$lib/app/head-map';
	import type { Head } from '$lib/app/session/requests';
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { FULL_LOOK, lookersMap, lookersOf, markedOf } from '$lib/features/playground';
	import { EffectMap, ESTIMATES_NOTE, MeasureAll, sweepExtent } from '$lib/features/playground/ui';
	import { percent, signed } from '$lib/format/numbers';
	import { masksOf } from '$lib/probes/candidates';
	import { changeScale, GROUP_COLOURS } from '$lib/viz/colour';
	import { LOOKERS } from '../../../lessons/patient';
	import ChangeSwitch from './ChangeSwitch.svelte';
	import ShareBar from './ShareBar.svelte';

	const { session, maps }: { session: Session; maps: boolean } = $props();

	const marked = $derived(markedOf(session.draft));
	const word = $derived(marked ? marked[0].text.slice(...marked[0].group) : '');
	const attention = new Query({
		name: 'wordAttention',
		priority: PRIORITY.view,
		engine: () => session.engine,
		request: () => marked,
		active: () => session.engine.live
	});
	const extent = untrack(() => sweepExtent(session));
	const effects = untrack(() => new EffectMap(session, { part: 'z', extent, shown: () => maps }));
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
	const source = $derived(session.engine.entry.title);
</script>

{#if !marked}
	<p class="soft">This needs a swapped word before the last word, and this case has none.</p>
{:else if maps && !looks}
	<div class="card"><Waiting {session} error={attention.error} /></div>
{:else if maps && looks}
	<section class="card maps" aria-label="Attention and effect">
		<FigureView
			figure={{
				name: 'attention',
				title: `Who looks at “${word}” from the last word?`,
				chart: lookersMap(looks),
				legend: '',
				source
			}}
		/>
		{#if effects.cells}
			{const cells = $derived(effects.cells)}
			{const exact = $derived(cells.flat().filter((cell) => cell.exact).length)}
			{const total = $derived(cells.flat().length)}
			<FigureView
				figure={{
					name: 'effects',
					title: 'Who moves the gap?',
					chart: headMap(
						cells.map((row) => row.map(({ value }) => value)),
						{
							scale: changeScale(0.2),
							unit: 'How far masking the head moves the gap',
							isEstimate: (head, layer) => !cells[layer][head].exact,
							describe(head, layer) {
								const { exact, value } = cells[layer][head];
								return `L${layer}H${head}: ${exact ? '' : 'estimated '}${signed(value, 3)}`;
							}
						}
					),
					legend: exact < total ? ESTIMATES_NOTE : '',
					source
				}}
			/>
			<MeasureAll
				{extent}
				name="Exact effects"
				{exact}
				{total}
				caption="{exact} of {total} heads are measured."
			/>
		{:else}<Waiting {session} />{/if}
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
							<th><ChangeSwitch {session} changes={masksOf([head])} /></th>
							<td>
								<ShareBar
									share={Math.min(1, (share ?? 0) / FULL_LOOK)}
									colour={GROUP_COLOURS[0]}
									reading={share === undefined ? '…' : percent(share)}
								/>
							</td>
						</tr>
					{/each}
				</tbody>
			</table>
		{:else}<Waiting {session} error={attention.error} />{/if}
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
</style>
