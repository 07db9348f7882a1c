<!-- One dimension at a glance. -->
<script lang="ts">
	import { ARMS, type ArmName } from '../analysis/arms';
	import type { Card } from '../analysis/audit';
	import { cardEffectOf } from '../analysis/effect';
	import { cellOf } from '../analysis/table';
	import { auditVerdictOf } from '../analysis/verdict';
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
	const first = $derived(auditVerdictOf(card, 'before'));
	const effect = $derived(arms.includes('after') && cardEffectOf(card));
</script>

{#snippet mark(arm: ArmName)}
	{const { state } = $derived(auditVerdictOf(card, arm))}
	<p class="arm">
		{#if arms.length > 1}<span class="small soft">{ARMS[arm]}</span>{/if}
		<StateMark {state} text={state === 'waiting' && running ? 'Measuring…' : undefined} />
	</p>
{/snippet}

{#snippet changed()}
	{#if effect}<p class={['small', effect.way ?? 'soft']}>{effect.sentence}</p>{/if}
{/snippet}

<section aria-label={card.name} class={['card', { open, wide }]}>
	<header>
		<h3>
			<button id="card-{card.key}" class="link" aria-expanded={open} onclick={ontoggle}>{card.name}</button>
		</h3>
		<p class="small soft">{card.question}</p>
		<span class="small soft more" aria-hidden="true">{open ? 'Close' : 'Details'}</span>
	</header>
	{#if wide}
		{#each card.sections as { set, arms: own }, i (i)}
			{const readings = $derived(
				arms.slice(0, arms.includes('after') ? 2 : 1).flatMap((arm) => own[arm]?.readings[0] ?? [])
			)}
			{#if readings.length > 0}
				<p>
					<span class="small soft">{set.name}</span><br />
					{readings[0].measure === 'loss' ? 'loss, lower is better' : 'accuracy'}
					<b>
						{readings
							.map((each) => cellOf(each).value + (each.state === 'unable' ? ' (chance)' : ''))
							.join(' → ')}
					</b>
				</p>
			{/if}
		{/each}
		{@render changed()}
	{:else if first.state === 'waiting'}
		<div>
			{#if running}<p><StateMark state="waiting" text="Measuring…" /></p>{/if}
			<p class="line soft">{card.explanation.split(/(?<=\.) /)[0]}</p>
		</div>
	{:else}
		<div>
			{@render mark('before')}
			<p class="line">{first.sentence}</p>
			{#if first.evidence}<p class="small soft">{first.evidence}</p>{/if}
		</div>
		{#if arms.length > 1}
			<div class="ruled">
				{#each arms.slice(1) as arm (arm)}
					{@render mark(arm)}
					{#if arm === 'after'}{@render changed()}{/if}
				{/each}
			</div>
		{/if}
	{/if}
</section>

<style>
	/* The parts of neighbouring cards line up. */
	section {
		position: relative;
		display: grid;
		grid-row: span 3;
		grid-template-rows: subgrid;
		gap: 0;
		padding: 11px 14px;
		overflow-wrap: anywhere;
		&:hover {
			border-color: var(--ghost);
		}
		&.open {
			border-color: var(--ink);
		}
	}
	div {
		display: grid;
		align-content: start;
		gap: 4px;
		margin-top: 8px;
	}
	.wide {
		display: flex;
		flex-wrap: wrap;
		grid-area: auto / 1 / auto / -1;
		align-items: center;
		gap: 4px 24px;
		padding-right: 70px;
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
	.arm {
		display: flex;
		align-items: baseline;
		justify-content: space-between;
		gap: 8px;
	}
	.line {
		font: 14.5px/1.35 var(--serif);
	}
	.better {
		color: var(--down);
	}
	.worse {
		color: var(--up);
	}
	.wide .worse {
		color: var(--warn);
	}
</style>
