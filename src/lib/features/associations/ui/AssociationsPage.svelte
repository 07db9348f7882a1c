<script lang="ts">
	import Arrivals from '$lib/app/ui/analysis/Arrivals.svelte';
	import ExportStep from '$lib/app/ui/analysis/ExportStep.svelte';
	import StartOver from '$lib/app/ui/analysis/StartOver.svelte';
	import type { Associations } from './associations.svelte';
	import AttentionStep from './AttentionStep.svelte';
	import EffectStep from './EffectStep.svelte';
	import HeadsStep from './HeadsStep.svelte';
	import ListsStep from './ListsStep.svelte';
	import MaskingStep from './MaskingStep.svelte';

	const { page }: { page: Associations } = $props();
</script>

<main class="document">
	<div class="opening">
		<h2>Which words does the model put together?</h2>
		<p>
			A model can place “nurse” nearer to women than to men without ever saying so. Measure that, find the
			parts behind it, and switch them off. These lists state stereotypes in order to test for them.
		</p>
	</div>
	<Arrivals {page} />
	<ListsStep {page} />
	<EffectStep {page} />
	<HeadsStep {page} />
	<AttentionStep {page} />
	<MaskingStep {page} />
	<ExportStep {page} number={6} />
	<StartOver {page} />
	<p class="small soft">
		The method follows Yang et al., <a href="https://arxiv.org/abs/2311.10395" rel="noreferrer">
			“Bias A-head? Analyzing Bias in Transformer-Based Language Model Attention Heads”
		</a>; details may differ from theirs. The test is SEAT (May et al. 2019), computed as by Meade et al.
		2022.
	</p>
</main>
