<!-- A challenge: switches that act on the visible case at once, and a few attempts on the hidden ones. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import type { Draft } from '$lib/app/session/draft';
	import { Queries } from '$lib/app/ui/session/queries.svelte';
	import { PRIORITY } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { GapReadout } from '$lib/features/playground/ui';
	import { counted } from '$lib/format/numbers';
	import { attemptOf, attemptsAt, MAX_ATTEMPTS, type Attempt } from '../../../challenge/attempts';
	import { changesOf, letterOf, MAX_AT_ONCE, menuOf, switchedOn } from '../../../challenge/menu';
	import { challengeScore, hiddenInWords } from '../../../challenge/score';
	import OwnAttempts from './OwnAttempts.svelte';

	interface Props {
		session: Session;
		/** The scene's, whose interventions are the menu. */
		draft: Draft;
		attempts?: Attempt[];
		onattempts: (attempts: Attempt[]) => void;
	}

	const props: Props = $props();
	const { session, onattempts } = untrack(() => ({ ...props }));
	const draft = $derived({ ...props.draft, model: session.draft.model });
	const menu = $derived(menuOf(draft.interventions));
	const on = $derived(switchedOn(menu, session.draft.interventions));
	const attempts = $derived(attemptsAt(draft, props.attempts));
	const remaining = $derived(MAX_ATTEMPTS - attempts.length);
	const current = $derived(attempts.find((each) => String(each.on) === String(on)));

	/** Whether the switches as they stand are being scored. Nothing is used up until the score is shown. */
	let submitted = $state(false);
	const scoring = new Queries(
		() => session.engine,
		PRIORITY.others,
		(find) => (submitted || current ? challengeScore(draft, changesOf(menu, on), find) : undefined)
	);
	const score = $derived(scoring.value && 'left' in scoring.value ? scoring.value : undefined);
	const problem = $derived(
		scoring.value && 'problem' in scoring.value ? scoring.value.problem : scoring.error
	);
	const canSubmit = $derived(on.length > 0 && !current && remaining > 0);

	$effect(() => {
		if (!submitted || !score) return;
		untrack(() => canSubmit && onattempts([...attempts, attemptOf(draft, on, score, session.recorded)]));
		submitted = false;
	});

	function turnOn(places: number[]): void {
		submitted = false;
		session.edit({ interventions: changesOf(menu, places) });
	}
</script>

<div class="challenge">
	<section class="card stack" aria-label="Your changes">
		<fieldset>
			<legend><b>Choose {menu.length > MAX_AT_ONCE ? `up to ${MAX_AT_ONCE}` : 'your'} changes</b></legend>
			{#each menu as { name, detail }, place (place)}
				{const checked = $derived(on.includes(place))}
				<label>
					<input
						type="checkbox"
						{checked}
						disabled={!checked && on.length >= MAX_AT_ONCE}
						onchange={() => turnOn(checked ? on.filter((each) => each !== place) : [...on, place])}
					/>
					<span><b>{letterOf(place)}. {name}</b><br /> <span class="small soft">{detail}</span></span>
				</label>
			{/each}
		</fieldset>
		{#if !session.shown && (session.comparison.error || !session.engine.running)}
			<Waiting {session} error={session.comparison.error} />
		{/if}
		<GapReadout {session} priced={false} />
		<button class="primary" aria-disabled={!canSubmit} onclick={() => (submitted = canSubmit)}>
			Score it on {hiddenInWords(draft)}
		</button>
		{#if submitted && !score}
			<Waiting {session} error={problem} />
		{:else}
			<p class="small soft">
				<b class="ink">{remaining > 0 ? counted(remaining, 'attempt') : 'No attempts'} left.</b>
				Only an attempt shows the price. Each look at hidden cases uses them up a little, so there are few.
			</p>
		{/if}
	</section>
	<OwnAttempts
		{draft}
		{attempts}
		{current}
		lines={current?.model === draft.model ? score?.lines : undefined}
		onpick={({ on }) => turnOn(on)}
	/>
</div>

<style>
	.challenge {
		display: grid;
		flex: 1;
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
		gap: 10px;
	}
	section {
		padding: 10px 16px 12px;
	}
	legend {
		margin-bottom: 4px;
		font-size: 14px;
	}
	label {
		display: flex;
		gap: 8px;
		padding-block: 4px;
		line-height: 1.3;
		cursor: pointer;
		&:has(:disabled) {
			cursor: default;
		}
		@media (pointer: coarse) {
			min-height: 44px;
		}
	}
	button {
		height: auto;
		min-height: 34px;
		font-weight: 550;
		white-space: normal;
		&[aria-disabled='true'] {
			opacity: 0.45;
			cursor: default;
		}
	}
</style>
