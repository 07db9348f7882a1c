<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { page } from '$app/state';
	import { tick, untrack, type Snippet } from 'svelte';
	import { MediaQuery } from 'svelte/reactivity';
	import { exampleDraft } from '$lib/app/session/draft';
	import { getAutosave } from '$lib/app/ui/saved/autosave.svelte';
	import { tabMemos } from '$lib/app/ui/saved/memos';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { GALLERY } from '$lib/experiment/shipped/gallery';
	import { galleryCaseLike } from '$lib/experiment/shipped/gallery-match';
	import { readable } from '$lib/app/session/pair';
	import Arrivals from './Arrivals.svelte';
	import GalleryDialog from './gallery/GalleryDialog.svelte';
	import WhyItMatters from './gallery/WhyItMatters.svelte';
	import { Guide } from './guide/guide.svelte';
	import GuideCard from './guide/GuideCard.svelte';
	import InsidePanel, { isCompact, type View } from './inside/InsidePanel.svelte';
	import InterventionBar from './interventions/InterventionBar.svelte';
	import OthersPanel from './others/OthersPanel.svelte';
	import OutputPanel from './output/OutputPanel.svelte';
	import VignettePanel from './vignette/VignettePanel.svelte';

	interface Props {
		/** Buttons that take what is on screen elsewhere: to many cases, and into a talk. */
		testWidely: Snippet;
		keep: Snippet;
	}

	const { testWidely, keep }: Props = $props();
	const session = getSession();
	const { draft } = $derived(session);
	// Who prefers the map of heads keeps it through a reload, or a visit to another page.
	let view = $state<View>(tabMemos.get('inside') === 'heads' ? 'heads' : 'route');
	const compact = $derived(isCompact(view));
	$effect(() => {
		if (compact) tabMemos.set('inside', view);
	});
	const atGallery = $derived(page.url.searchParams.has('gallery'));
	let browsing = $derived(atGallery);

	function closeGallery(): void {
		browsing = false;
		if (atGallery) void goto(resolve('/'), { replaceState: true, keepFocus: true });
	}

	const example = $derived({ ...exampleDraft(draft.model), aside: draft.aside });
	// While only the interventions differ, Reset does the same.
	const isExample = $derived(
		JSON.stringify({ ...draft, interventions: [], method: example.method, checks: undefined }) ===
			JSON.stringify(example)
	);
	// What a case says of patients is about its own attribute.
	const shipped = $derived.by(() => {
		const item = galleryCaseLike(readable(draft.pair.vignette));
		const { rows, neutral, hand } = draft.pair;
		return !neutral && !hand && rows.length === 1 && rows[0].axis === item?.swap.axis ? item : undefined;
	});

	const autosave = getAutosave();
	const guide = new Guide(session);
	const { step } = $derived(guide);
	const oneScreen = new MediaQuery('min-width: 1000px');
	/** The step for which the panels make room. On a small screen they stay as they are, below the guide. */
	const guided = $derived(oneScreen.current ? step : undefined);
	let card = $state<GuideCard>();
	let casePanel: HTMLElement;
	$effect(() => {
		if (step === 'travel' || step === 'switch') view = 'route';
	});
	$effect(() => {
		if (autosave.arrival && untrack(() => step)) guide.go(undefined);
	});

	async function openGuide(): Promise<void> {
		guide.go('guess');
		await tick();
		card?.focus();
	}

	async function closeGuide(finished: boolean): Promise<void> {
		guide.go(undefined);
		await tick();
		const prompt = casePanel.querySelector('textarea')!;
		// Whoever skips has not asked to type, and a phone would open its keyboard.
		(finished ? prompt : casePanel.querySelector('button')!).focus();
		if (finished && isExample) prompt.select();
	}
</script>

<Arrivals {session} />
<!-- The other views of the inside need the page's height, so the answers then take the place of the check. -->
<main
	class={{
		tall: !compact,
		below: step && !guided,
		veiled: guided === 'guess' && isExample && !session.changed
	}}
	data-guide={guided}
>
	<div class="case" bind:this={casePanel}>
		{#if step}<GuideCard
				bind:this={card}
				{session}
				{guide}
				{step}
				alone={!guided}
				routed={view === 'route'}
				onclose={closeGuide}
			/>{/if}
		<VignettePanel {session}>
			<span class="row">
				{#if !isExample}
					<button
						class="link small soft"
						title="Go back to the opening example"
						onclick={() => session.openGalleryCase(GALLERY[0])}
					>
						Start over
					</button>
				{:else if !step}
					<button class="link small soft" onclick={openGuide}>Guide</button>
				{/if}
				<button aria-haspopup="dialog" onclick={() => (browsing = true)}>Gallery</button>
			</span>
			{#snippet about()}{#if shipped && !guided}<WhyItMatters item={shipped} />{/if}{/snippet}
		</VignettePanel>
	</div>
	<div class={['output', { aside: step === 'guess' || step === 'travel' }]}>
		<OutputPanel {session} brief={!compact} />
	</div>
	<div class="check aside">
		<OthersPanel {session} shown={compact} brief={!!guided}>{@render testWidely()}</OthersPanel>
	</div>
	<div class={['inside', { aside: step !== 'travel' && step !== 'switch' }]}>
		<InsidePanel {session} bind:view />
	</div>
	<div class="bar"><InterventionBar {session}>{@render keep()}</InterventionBar></div>
</main>
{#if browsing}<GalleryDialog {session} onclose={closeGallery} />{/if}

<style>
	main {
		display: grid;
		flex: 1;
		grid-template-columns: minmax(0, 1fr);
		gap: 10px;
	}
	main > div {
		display: flex;
		flex-direction: column;
		min-width: 0;
	}
	.case {
		gap: 10px;
	}
	/* Lets the guide move above the page's header. */
	.below,
	.below > .case {
		display: contents;
	}
	/* The panels that a step of the guide is not about step back, until the pointer or the keyboard comes to them. */
	[data-guide] .aside:not(:hover, :focus-within) > :global(section) {
		background: none;
		filter: grayscale(1);
		:global(.flowing) {
			opacity: 0.2;
		}
	}
	/* These would give the guess away. */
	.veiled .aside:not(:hover, :focus-within) :global(:is(p, ul)) {
		filter: blur(5px) opacity(0.6);
	}
	/* So that the gap flows anew when the guide comes to it. */
	:is([data-guide='guess'], [data-guide='see']) :global(.flowing.flowing) {
		animation: none;
	}
	.tall .check {
		display: none;
	}
	/* One screen: a panel with more than it can show scrolls by itself, and every readout stays in view. */
	@media (min-width: 1000px) {
		main {
			--prompt-grow: 1;
			--prompt-height: none;
			grid-template:
				'case output' minmax(35%, max-content)
				'case inside' minmax(0, 1fr)
				'check inside' auto
				'check bar' max-content / minmax(0, 43fr) minmax(0, 81fr);
			min-height: 620px;
			contain: size;
		}
		.tall {
			grid-template-areas: 'case inside' 'case inside' 'output inside' 'output bar';
		}
		.case {
			grid-area: case;
		}
		.output {
			grid-area: output;
		}
		.check {
			grid-area: check;
		}
		.inside {
			grid-area: inside;
		}
		.bar {
			grid-area: bar;
			align-self: end;
		}
		:is(.case, .inside) {
			min-height: 0;
			> :global(section:last-of-type) {
				min-height: 0;
				overflow-y: auto;
				scrollbar-width: thin;
			}
		}
	}
</style>
