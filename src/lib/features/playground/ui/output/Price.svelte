<!-- What the changes do to the sex gaps that should stay. A narrower gap is never shown without it. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { signed } from '$lib/format/numbers';
	import { RIGHTFUL_GAP_NAMES } from '$lib/probes/harms/price';
	import { priceLabel, priceLimit } from '$lib/probes/harms/price-lines';
	import { PairPrice } from './pair-price.svelte';

	const { session }: { session: Session } = $props();
	const { shown, encoder } = $derived(session);

	const price = untrack(() => new PairPrice(session, true));
	const { both, lines, cuts, waiting, relevant } = $derived(price);
	const limit = $derived(both && priceLimit(...both));
</script>

{#if relevant && shown && (both || waiting)}
	<div class="price small" role="status" aria-label="Price" aria-busy={waiting && !both}>
		{#if lines.length > 0 || !both}
			<table>
				<caption class={{ cut: cuts }}>
					{#if cuts}The price: they also {cuts}.
					{:else}Sex gaps that should stay, with your changes:{/if}
				</caption>
				<tbody>
					{#each lines as { name, label, before, after, cut } (name)}
						<tr class={{ cut }}>
							<th scope="row">{label}</th>
							<td><b>{signed(after)}</b></td>
							<td class="soft">was {signed(before)}</td>
						</tr>
					{:else}
						{#each RIGHTFUL_GAP_NAMES as name (name)}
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
		padding-top: 2px;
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
