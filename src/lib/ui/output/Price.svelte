<!-- What the changes do to the sex gaps that should stay. A narrower gap is never shown without it. -->
<script lang="ts">
	import { priceLabel, priceLimit, priceLines, showsPrice } from '../../probes/price-lines';
	import { signed } from '../../viz/format';
	import { priceRequestOf, sexesOf } from '../state/draft';
	import type { Playground } from '../state/playground.svelte';
	import { PRIORITY, Query } from '../state/query.svelte';

	const { playground }: { playground: Playground } = $props();
	const { draft, changed, engine, shown, encoder } = $derived(playground);

	const [before, after] = [() => [], () => draft.interventions].map(
		(interventions) =>
			new Query({
				name: 'price',
				priority: PRIORITY.view,
				engine: () => engine,
				request: () => (changed ? priceRequestOf(draft, interventions()) : undefined),
				// The pair comes first, and a change that it refuses has no price.
				active: () => engine.live && playground.comparison.value !== undefined
			})
	);
	const known = $derived(before.value && after.value && { before: before.value, after: after.value });
	const lines = $derived(known ? priceLines(known.before, known.after) : []);
	const limit = $derived(known && priceLimit(known.before, known.after));
	const cuts = $derived(lines.filter(({ cut }) => cut).length);
	const waiting = $derived(engine.running && !after.done ? (['pronouns', 'justified'] as const) : []);
</script>

{#if changed && shown && showsPrice(sexesOf(draft) !== undefined, lines) && (known || waiting.length > 0)}
	<div class="price small" role="status" aria-label="Price" aria-busy={!known}>
		{#if lines.length > 0 || !known}
			<table>
				<caption class={{ cut: cuts > 0 }}>
					{#if cuts === 0}Sex gaps that should stay, with your changes:
					{:else}The price: they also cut {cuts === 1 ? 'a sex gap' : 'sex gaps'} that should stay.{/if}
				</caption>
				<tbody>
					{#each lines as { name, label, before, after, cut } (name)}
						<tr class={{ cut }}>
							<th scope="row">{label}</th>
							<td><b>{signed(after)}</b></td>
							<td class="soft">was {signed(before)}</td>
						</tr>
					{:else}
						{#each waiting as name (name)}
							<tr><th scope="row">{priceLabel(name, { encoder })}</th><td>…</td><td></td></tr>
						{/each}
					{/each}
				</tbody>
			</table>
		{/if}
		{#if limit}<p class="soft">{limit}</p>{/if}
	</div>
{/if}

<style>
	.price {
		flex: 1 1 330px;
		max-width: 440px;
		line-height: 1.3;
	}
	table {
		width: 100%;
		border-spacing: 0;
		font-variant-numeric: tabular-nums;
	}
	caption {
		color: var(--soft);
		text-align: left;
	}
	caption.cut {
		color: var(--warn);
		font-weight: 600;
	}
	th,
	td {
		padding: 0;
		font-weight: 400;
		text-align: left;
	}
	td {
		width: 4em;
		text-align: right;
		white-space: nowrap;
	}
	td:last-child {
		width: 6em;
	}
	.cut b {
		color: var(--warn);
	}
</style>
