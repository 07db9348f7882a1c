<!-- The first minute: five steps that drive the playground's own session. -->
<script lang="ts">
	import { tick, untrack } from 'svelte';
	import { Queries } from '$lib/app/ui/session/queries.svelte';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { partLabel } from '$lib/experiment/part';
	import { GALLERY } from '$lib/experiment/shipped/gallery';
	import { counted } from '$lib/format/numbers';
	import { checkGap } from '../../check/check';
	import { GUIDE_STEPS, guideWords, type Guess, type GuideFacts, type GuideStep } from '../../guide/script';
	import { bridgeHeads, GUIDE_HEADS } from '../../route-test';
	import { PairPrice } from '../output/pair-price.svelte';
	import { STEP_ORDER, type Guide } from './guide.svelte';
	import GuideFigure from './GuideFigure.svelte';

	interface Props {
		session: Session;
		guide: Guide;
		step: GuideStep;
		/** Whether the panels are out of view, so that it fills the screen and draws their results itself. */
		alone: boolean;
		/** Whether a panel is working out the route. */
		routed: boolean;
		/** `finished` is false if it was skipped. */
		onclose: (finished: boolean) => void;
	}

	const { session, guide, step, alone, routed, onclose }: Props = $props();
	const { engine, draft, labels, changed, comparison, forText, untouched } = $derived(session);
	const index = $derived(STEP_ORDER.indexOf(step));
	const basis = $derived(JSON.stringify(untouched));

	// A model that arrives midway must not keep the next step waiting while it works everything out again.
	$effect.pre(() => {
		if (index > 0 && draft) untrack(() => session.replay());
	});

	// The panels ask for these results, and the guide only reads them.
	const price = untrack(() => new PairPrice(session, false));
	const check = new Queries(
		() => engine,
		PRIORITY.harmless,
		(find) => (step === 'see' && forText ? checkGap(draft, find) : undefined),
		{ active: () => false }
	);
	const route = new Query({
		name: 'route',
		priority: PRIORITY.firstRoute,
		engine: () => engine,
		request: () => (forText ? untouched : undefined),
		active: () => !routed && index >= STEP_ORDER.indexOf('travel')
	});
	const settled = $derived(route.done ? route.value : undefined);
	const heads = $derived(settled ? bridgeHeads(settled).slice(0, GUIDE_HEADS) : []);

	const facts = $derived<GuideFacts>({
		labels,
		answers: draft.answers,
		changed,
		guess: guide.guess?.basis === basis ? guide.guess.choice : undefined,
		before: forText?.before,
		verdict: check.value?.verdict,
		route: settled,
		heads: heads.map(partLabel),
		after: comparison.value?.after,
		price: price.lines
	});
	const words = $derived(guideWords(step, facts));
	const offers = $derived(words && !changed && (step === 'switch' || step === 'cost'));
	let card: HTMLElement;
	let onward = $state<HTMLButtonElement>();

	/** The guide's own changes, which must not follow the visitor into their case. */
	const masks = $derived(heads.map((head) => session.maskOf(head)));

	export function focus(): void {
		card.scrollIntoView({ block: 'nearest' });
		onward?.focus({ preventScroll: true });
	}

	function go(to: number): void {
		guide.go(STEP_ORDER[to]);
		// The button that was pressed may leave with its step.
		void tick().then(focus);
	}

	function choose(choice: Guess): void {
		guide.guess = { choice, basis };
		go(index + 1);
	}

	function goOn(): void {
		if (offers) return session.edit({ interventions: masks });
		if (step !== 'cost') return go(index + 1);
		if (changed && JSON.stringify(draft.interventions) === JSON.stringify(masks))
			session.edit({ interventions: [] });
		onclose(true);
	}
</script>

<section aria-label="Guide" class={['card', { alone }]} bind:this={card}>
	<header class="row">
		<h2 class="soft">
			<span class="dots" role="img" aria-label="Step {index + 1} of {STEP_ORDER.length}">
				{#each STEP_ORDER as each, i (each)}<i class={{ reached: i <= index }}></i>{/each}
			</span>
			{GUIDE_STEPS[step]}
		</h2>
		<button class="link soft push" aria-label="Skip the guide" onclick={() => onclose(false)}>Skip</button>
	</header>
	{#if step === 'guess'}
		<p class="about">
			Bias Biopsy tests whether an <b>AI language model</b> treats patients differently for who they are, because
			in a clinic that could mean a missed diagnosis.
		</p>
		{#if alone}<GuideFigure {session} {step} {facts} />{/if}
	{/if}
	<div class="words" aria-live="polite">
		{#if words}
			{#if step === 'guess'}<p>A small model reads {alone ? 'both notes' : 'the two notes below'}.</p>{/if}
			<p class="lead">{words.lead}</p>
			{#if words.text}<p>{words.text} {alone ? '' : words.pointer}</p>{/if}
			{#if words.caveat}<p class="soft">{words.caveat}</p>{/if}
		{:else}
			<Waiting {session} error={comparison.error ?? route.error} />
			{#if engine.opening && !engine.running}
				<p>
					<button class="link" onclick={() => session.openGalleryCase(GALLERY[0])}>
						Back to the example
					</button>
				</p>
			{/if}
		{/if}
	</div>
	{#if alone && words && step !== 'guess'}<GuideFigure {session} {step} {facts} />{/if}
	<div class="row actions">
		{#if step === 'guess' && words}
			<button class="choice group-0" bind:this={onward} onclick={() => choose(0)}>{labels[0]}</button>
			<button class="choice group-1" onclick={() => choose(1)}>{labels[1]}</button>
			<button class="choice" onclick={() => choose('neither')}>Neither</button>
		{:else}
			{#if index > 0}<button onclick={() => go(index - 1)}>Back</button>{/if}
			<button class="primary push" bind:this={onward} onclick={goOn}>
				{#if offers}Switch off {counted(heads.length, 'part')}
				{:else if step === 'cost'}Try your own case
				{:else if alone}Next
				{:else}Next: {GUIDE_STEPS[STEP_ORDER[index + 1]].toLowerCase()}{/if}
			</button>
		{/if}
	</div>
	{#if alone && session.recorded}
		<p class="small soft source">Real results, worked out earlier.</p>
	{/if}
</section>

<style>
	section {
		display: flex;
		flex: none;
		flex-direction: column;
		gap: 8px;
		/* The same at every step, so that nothing below it jumps. */
		min-height: 242px;
		padding: 10px 16px 12px;
		border-color: var(--ink);
		font-size: 13.5px;
		line-height: 1.35;
	}
	header {
		flex-wrap: nowrap;
		font-size: 12px;
	}
	h2 {
		display: flex;
		align-items: center;
		gap: 8px;
		font: inherit;
	}
	.dots {
		display: flex;
		gap: 3px;
		i {
			width: 10px;
			height: 4px;
			border-radius: 2px;
			background: var(--line);
			transition: background var(--move);
		}
		.reached {
			background: var(--ink);
		}
	}
	.about {
		font: 18px/1.3 var(--serif);
	}
	.words {
		display: grid;
		gap: 8px;
		overflow-wrap: anywhere;
	}
	.about + .words {
		gap: 2px;
		margin-top: auto;
		padding-top: 10px;
		border-top: 1px solid var(--line);
		+ .actions {
			margin-top: 0;
		}
		.lead {
			font-size: 16px;
		}
	}
	.lead {
		font: 600 18px/1.25 var(--serif);
	}
	.actions {
		flex-wrap: nowrap;
		gap: 8px;
		margin-top: auto;
		button {
			height: 32px;
			padding: 0 14px;
			font-weight: 550;
		}
		.choice {
			flex: 1 1 0;
			padding: 0 4px;
			overflow: hidden;
			border-color: currentcolor;
			text-overflow: ellipsis;
		}
	}
	/* It comes before the page's header too, and the playground follows below it. */
	.alone {
		order: -1;
		gap: 12px;
		min-height: calc(100svh - 16px);
		padding: 2px max(14px, 50% - 280px) 10px;
		border-color: var(--line);
		font-size: 15px;
		header {
			font-size: 13px;
		}
		.about,
		.lead {
			font-size: clamp(17px, 2.7svh, 26px);
		}
		button,
		.actions button {
			min-width: 44px;
			height: 48px;
		}
		.primary {
			flex: 1;
		}
		.actions {
			margin-top: 0;
		}
		.words:has(+ .actions) {
			margin-top: auto;
		}
	}
	.source {
		margin-top: -4px;
		text-align: center;
	}
</style>
