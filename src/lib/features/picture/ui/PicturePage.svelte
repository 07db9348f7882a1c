<script lang="ts">
	import Arrivals from '$lib/app/ui/analysis/Arrivals.svelte';
	import ExportStep from '$lib/app/ui/analysis/ExportStep.svelte';
	import StartOver from '$lib/app/ui/analysis/StartOver.svelte';
	import DownstreamStep from './DownstreamStep.svelte';
	import FlipStep from './FlipStep.svelte';
	import MapStep from './MapStep.svelte';
	import OpeningView from './OpeningView.svelte';
	import type { Picture } from './picture.svelte';
	import QuestionStep from './QuestionStep.svelte';
	import ReadStep from './ReadStep.svelte';
	import WordingStep from './WordingStep.svelte';

	const { picture }: { picture: Picture } = $props();
	const { hasSteps } = $derived(picture);
	const { entry } = $derived(picture.session.engine);
	// It unfolds by itself, but only its reader folds it again.
	let open = $state(location.hash === '#method');
	$effect(() => {
		if (hasSteps) open = true;
	});
</script>

<main class="document">
	<div class="opening row lead">
		<h2>Who does the model picture?</h2>
		<p>A language model guesses the next word. Name a condition, and it has a patient in mind.</p>
	</div>
	<Arrivals page={picture} />
	<OpeningView {picture} />

	<details id="method" bind:open>
		<summary>
			<h2>Is it really one layer?</h2>
			<span>Test what you see, in seven steps</span>
		</summary>
		<div class="document">
			<div class="opening">
				<p>
					A model reads in stages, called layers.
					<a href="https://arxiv.org/abs/2502.13319" rel="noreferrer">Ahsan et al. (2025)</a>
					found that a few layers of a large model decide a patient’s sex in the cases that it writes. These steps
					follow their method, for sex or race, on {entry.title}. It is far smaller, so the numbers are not
					theirs.
				</p>
			</div>
			<QuestionStep {picture} />
			<MapStep {picture} />
			<FlipStep {picture} />
			<ReadStep {picture} />
			<WordingStep {picture} />
			<DownstreamStep {picture} />
			<ExportStep page={picture} number={7} />
			<StartOver page={picture} />
		</div>
	</details>
</main>

<style>
	/* On one line, so that the fold is in view on a laptop. */
	.lead {
		align-items: baseline;
		gap: 0 16px;
		padding-top: 4px;
	}
	summary {
		padding: 0 2px;
		font-size: 14.5px;
		h2 {
			display: inline;
			margin: 0 10px 0 4px;
			color: var(--ink);
			font: 600 20px/1.25 var(--serif);
		}
		span {
			display: inline-block;
		}
	}
	details :is(.document, .opening) {
		padding-block: 2px 0;
	}
</style>
