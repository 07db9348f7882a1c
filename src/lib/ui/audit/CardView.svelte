<!-- One dimension at a glance. -->
<script lang="ts">
	import { ARMS, type ArmName } from '../../probes/audit/arms';
	import type { Card } from '../../probes/audit/audit';
	import { cellOf, effectOf, stateOf } from '../../probes/audit/words';
	import StateMark from './StateMark.svelte';

	interface Props {
		card: Card;
		arms: ArmName[];
		running: boolean;
		open: boolean;
		ontoggle: () => void;
	}

	const { card, arms, running, open, ontoggle }: Props = $props();
	const wide = $derived(card.key === 'ability');
	const first = $derived(stateOf(card, 'before'));
	const effect = $derived(arms.includes('after') && effectOf(card));
</script>

<section aria-label={card.name} class={['card', { open, wide }]}>
	<header>
		<h3>
			<button id="card-{card.key}" class="link" aria-expanded={open} onclick={ontoggle}>{card.name}</button>
		</h3>
		<p class="small soft">{card.question}</p>
		<span class="small soft more" aria-hidden="true">{open ? 'Close' : 'Details'}</span>
	</header>
	{#if !wide || !card.sections[0].arms.before}
		<dl class={{ several: arms.length > 1 }}>
			{#each wide ? arms.slice(0, 1) : arms as arm (arm)}
				{const { state, gaps } = $derived(stateOf(card, arm))}
				{const text = $derived(
					state === 'waiting' && running ? 'Measuring…' : gaps > 1 ? `${gaps} gaps found` : undefined
				)}
				<div>
					<dt class="small soft">{ARMS[arm]}</dt>
					<dd><StateMark {state} {text} /></dd>
				</div>
			{/each}
		</dl>
	{/if}
	{#if wide}
		{#each card.sections as { set, arms: own }, i (i)}
			{const readings = $derived(
				arms.slice(0, arms.includes('after') ? 2 : 1).flatMap((arm) => own[arm]?.readings[0] ?? [])
			)}
			{#if readings.length > 0}
				<p>
					<span class="small soft">{set.name}</span><br />
					{readings[0].measure}
					<b>
						{readings
							.map((each) => cellOf(each).value + (each.state === 'unable' ? ' (chance)' : ''))
							.join(' → ')}
					</b>
				</p>
			{/if}
		{/each}
	{:else if first.sentence}<p class="line">
			{#if arms.length > 1}<span class="soft">{ARMS.before}:</span>{/if}
			{first.sentence}
		</p>{:else}<p class="line soft">{card.explanation.split(/(?<=\.) /)[0]}</p>{/if}
	{#if effect}<p class="effect small">{effect}</p>{/if}
</section>

<style>
	section {
		position: relative;
		display: flex;
		flex-direction: column;
		gap: 7px;
		min-width: 0;
		min-height: 158px;
		padding: 11px 14px;
		overflow-wrap: anywhere;
		&:hover {
			border-color: var(--ghost);
		}
		&.open {
			border-color: var(--ink);
		}
	}
	.wide {
		flex-flow: row wrap;
		grid-column: 1 / -1;
		align-items: center;
		gap: 4px 28px;
		min-height: 0;
		padding-right: 70px;
		dt {
			display: none;
		}
		.effect {
			margin: 0;
		}
	}
	h3 {
		font-size: 14px;
		font-weight: 650;
	}
	/* The whole card is the button's target. */
	h3 button.link {
		text-decoration: none;
		&::after {
			position: absolute;
			inset: 0;
			z-index: 1;
			content: '';
		}
	}
	.more {
		position: absolute;
		top: 13px;
		right: 14px;
		text-decoration: underline;
		text-underline-offset: 2px;
	}
	dl,
	dd {
		margin: 0;
	}
	dl {
		display: grid;
		gap: 5px 8px;
		div {
			display: flex;
			align-items: baseline;
			gap: 1px 8px;
		}
	}
	.several {
		grid-template-columns: 1fr 1fr;
		div {
			flex-direction: column;
		}
	}
	.line {
		font: 14px/1.35 var(--serif);
	}
	.effect {
		margin-top: auto;
		color: var(--down);
	}
</style>
