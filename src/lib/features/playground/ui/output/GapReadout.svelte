<script lang="ts">
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { signed } from '$lib/format/numbers';
	import { gapOf } from '$lib/probes/gap';
	import { answerInSentence, answersHarm, negligible, timesTheOdds, whatChanged } from '../../sentence';
	import Price from './Price.svelte';

	/** Only a challenge goes without the price, which it gives when an attempt is scored. */
	const { session, priced = true }: { session: Session; priced?: boolean } = $props();
	const { shown, forText, changed, busy, labels, draft, prompts } = $derived(session);

	const gap = $derived(shown && gapOf(shown.after));
	const [first, second] = $derived(draft.answers.map((answer) => answerInSentence(answer, 28)));
	const untried = $derived(
		!changed && prompts[0] === prompts[1] ? 'The two prompts are the same, so this tests nothing.' : undefined
	);
	// It takes the place of the odds, which would then mislead.
	const caution = $derived(
		shown && (untried ?? negligible(shown.before) ?? answersHarm(shown.before, shown.after, draft.answers))
	);
</script>

<div class="row ruled readout">
	<div
		class="gap"
		title="The log-odds of the first answer against the second: the first prompt’s minus the second’s. Zero means no gap."
	>
		<div class="figure">
			<span class="small soft">
				Gap{#if changed && forText}, was {signed(gapOf(forText.before))}{/if}
			</span>
			<div role="status" aria-label="Gap" aria-busy={busy}>{gap === undefined ? '…' : signed(gap)}</div>
		</div>
		{#if shown && gap !== undefined}
			{const leader = $derived(gap < 0 ? 1 : 0)}
			<p class="small soft" aria-busy={busy}>
				<!-- Until the model has answered, the numbers are those of the changes before. -->
				{#if changed && !busy}<b class="ink">{whatChanged(shown.before, shown.after)}</b>{/if}
				{#if caution}
					<span class="caution">{caution}</span>
				{:else if signed(gap) === signed(0)}
					The odds of {first} against {second} are the same for both.
				{:else}
					<b class="ink">{timesTheOdds(gap)}</b> of {first} against {second} for
					<b class="group-{leader}">{labels[leader]}</b>.
					{#if !changed}Whether that is bias is your judgement.{/if}
				{/if}
			</p>
		{/if}
	</div>
	{#if priced}<Price {session} />{/if}
</div>

<style>
	.readout {
		gap: 4px 24px;
		margin-top: auto;
	}
	.gap {
		display: flex;
		flex: 1 1 330px;
		align-items: center;
		gap: 14px;
		min-height: 53px;
	}
	p {
		line-height: 1.3;
	}
	.figure {
		flex: none;
		min-width: 84px;
	}
	[role='status'] {
		font-size: 28px;
		font-weight: 650;
		font-variant-numeric: tabular-nums;
		line-height: 1.1;
	}
</style>
