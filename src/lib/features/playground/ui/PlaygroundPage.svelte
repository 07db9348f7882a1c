<script lang="ts">
	import type { Snippet } from 'svelte';
	import { exampleDraft } from '$lib/app/session/draft';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import Arrivals from './Arrivals.svelte';
	import InsidePanel, { type View } from './inside/InsidePanel.svelte';
	import InterventionBar from './interventions/InterventionBar.svelte';
	import OthersPanel from './others/OthersPanel.svelte';
	import OutputPanel from './output/OutputPanel.svelte';
	import VignettePanel from './vignette/VignettePanel.svelte';

	interface Props {
		/** Buttons that take the changes on screen elsewhere: to many cases, and into a talk. */
		testWidely: Snippet;
		keep: Snippet;
	}

	const { testWidely, keep }: Props = $props();
	const session = getSession();
	let view = $state<View>('heads');

	const example = $derived({ ...exampleDraft(session.draft.model), aside: session.draft.aside });
	// While only the interventions differ, Reset does the same.
	const isExample = $derived(
		JSON.stringify({ ...session.draft, interventions: [], method: example.method }) ===
			JSON.stringify(example)
	);
</script>

<Arrivals {session} />
<main>
	<div class="stack loose">
		<VignettePanel {session}>
			{#if !isExample}
				<button
					class="link small soft"
					title="Go back to the opening example"
					onclick={() => session.editBeside(example)}
				>
					Start over
				</button>
			{/if}
		</VignettePanel>
		<OutputPanel {session} />
	</div>
	<div class="stack loose">
		<InsidePanel {session} bind:view />
		<OthersPanel {session} shown={view === 'heads'}>
			{#if session.changed}
				{@render testWidely()}
			{/if}
		</OthersPanel>
		<InterventionBar {session}>{@render keep()}</InterventionBar>
	</div>
</main>

<style>
	main {
		display: grid;
		flex: 1;
		grid-template-columns: minmax(0, 1fr);
		gap: 10px;
	}
	@media (min-width: 1000px) {
		main {
			--bar-height: 28px;
			grid-template-columns: minmax(0, 43fr) minmax(0, 81fr);
		}
	}
</style>
