<script lang="ts">
	import { untrack } from 'svelte';
	import Unsaved from '../saved/Unsaved.svelte';
	import { getApp } from '../state/app';
	import type { PageStorage } from '../saved/page-storage.svelte';
	import DownstreamStep from './DownstreamStep.svelte';
	import ExportStep from './ExportStep.svelte';
	import FlipStep from './FlipStep.svelte';
	import MapStep from './MapStep.svelte';
	import OpeningView from './OpeningView.svelte';
	import { Picture, type SavedPicture } from './picture.svelte';
	import QuestionStep from './QuestionStep.svelte';
	import ReadStep from './ReadStep.svelte';
	import WordingStep from './WordingStep.svelte';

	const { storage }: { storage: PageStorage<SavedPicture> } = $props();
	const picture = untrack(() => new Picture(storage, getApp().playground));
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
			Ahsan et al. (2025) found that a few parts of a large model decide a patient’s sex in the cases it
			writes. The steps below follow their method on {picture.playground.engine.entry.title}, which is far
			smaller: we reproduce the method, not their numbers. Their paper is
			<a href="https://arxiv.org/abs/2502.13319" rel="noreferrer">
				Elucidating Mechanisms of Demographic Bias in LLMs for Healthcare
			</a>.
		</p>
	</div>
	<Unsaved {storage} instead="it" />
	<QuestionStep {picture} />
	<MapStep {picture} />
	<FlipStep {picture} />
	<ReadStep {picture} />
	<WordingStep {picture} />
	<DownstreamStep {picture} />
	<ExportStep {picture} />
</main>

<style>
	a {
		color: inherit;
		text-underline-offset: 2px;
	}
</style>
