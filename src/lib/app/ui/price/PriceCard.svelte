<!-- How much a change leaves of what should stay. A narrower gap is never shown without it. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import { detailOf, leftInWords, worstLines, type PriceLine } from '$lib/probes/harms/price-lines';
	import Dialog from '../widgets/Dialog.svelte';
	import PriceDetails from './PriceDetails.svelte';

	interface Props {
		/** From `priceLines`. */
		lines: PriceLine[];
		/** Whether the missing lines are on their way. */
		busy?: boolean;
		/** The way to add a check, under the details. */
		checks?: Snippet;
	}

	const { lines, busy = false, checks }: Props = $props();
	let open = $state(false);
	const shown = $derived(worstLines(lines));
	const harmed = $derived(shown.some(({ fate }) => fate === 'harmed'));
</script>

<div class="price small">
	<p class="head">
		<span><b class={{ harmed }}>The price:</b> <span class="soft">how much is left</span></span>
		<button
			class="link soft"
			aria-haspopup="dialog"
			aria-label="Explain the price"
			onclick={() => (open = true)}
		>
			Explain…
		</button>
	</p>
	<div class="lines" role="status" aria-label="Price" aria-busy={busy}>
		{#each shown as line (line.kind)}
			<p class={['line', line.fate ?? 'soft']} title={detailOf(line)} style:--left={line.left ?? 0}>
				<span class="name">
					{line.kind === 'answer' && line.fate ? `Chance of ${line.label}` : line.title}
				</span>
				<b>{line.lack === 'pending' && !busy ? 'not run' : leftInWords(line)}</b>
			</p>
		{/each}
		{#if checks && !shown.some(({ kind }) => kind === 'own')}
			<button class="link soft" aria-haspopup="dialog" onclick={() => (open = true)}>Add a check…</button>
		{/if}
	</div>
</div>
{#if open}
	<Dialog title="The price of the changes" wide onclose={() => (open = false)}>
		<PriceDetails {lines} />
		{@render checks?.()}
		<form method="dialog" class="row"><button class="push">Close</button></form>
	</Dialog>
{/if}

<style>
	.price {
		flex: 1 1 330px;
		max-width: 480px;
		line-height: 1.25;
	}
	.head,
	.line {
		display: flex;
		justify-content: space-between;
		gap: 6px;
		white-space: nowrap;
	}
	.lines {
		display: grid;
		grid-template: repeat(3, auto) / repeat(2, minmax(0, 1fr));
		grid-auto-flow: column;
		gap: 1px 14px;
		margin-top: 2px;
	}
	/* The bar under a line is full while all is left. */
	.line {
		--bar: var(--soft);
		padding-bottom: 3px;
		background:
			linear-gradient(var(--bar) 0 0) left bottom / calc(clamp(0, var(--left), 1) * 100%) 2px no-repeat,
			linear-gradient(var(--line) 0 0) left bottom / 100% 2px no-repeat;
		transition: background-size 0.25s;
	}
	.name {
		overflow: hidden;
		text-overflow: ellipsis;
	}
	.line b {
		font-variant-numeric: tabular-nums;
	}
	.soft b {
		font-weight: 400;
	}
	.moved {
		--bar: var(--warn);
	}
	.harmed {
		--bar: var(--warn);
		color: var(--warn);
		font-weight: 600;
	}
	.price button {
		justify-self: start;
		min-height: 0;
		padding: 0;
		font-size: inherit;
		line-height: inherit;
	}
</style>
