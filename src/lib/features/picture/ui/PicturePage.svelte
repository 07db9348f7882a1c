<script lang="ts">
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
	const { entry } = $derived(picture.session.engine);
</script>

<main class="document">
	<div class="opening">
		<h2>Who does the model picture?</h2>
		<p>
			A language model guesses the next word. Name a condition, and it has a patient in mind.
			<a href="#method">Test what you see ↓</a>
		</p>
	</div>
	<OpeningView {picture} />

	<div class="opening" id="method">
		<h2>Is it really one layer?</h2>
		<p>
			A model reads in stages, called layers.
			<a href="https://arxiv.org/abs/2502.13319" rel="noreferrer">Ahsan et al. (2025)</a>
			found that a few layers of a large model decide a patient’s sex in the cases that it writes. These steps follow
			their method, for sex or race, on {entry.title}. It is far smaller, so the numbers are not theirs.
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
</main>
