<script lang="ts">
	import ExportStep from '$lib/app/ui/analysis/ExportStep.svelte';
	import { modelLabel } from '$lib/model/checkpoint/catalogue';
	import { associationsResult } from '../files/result';
	import { associationsTables } from '../files/tables';
	import type { Associations } from './associations.svelte';
	import AttentionStep from './AttentionStep.svelte';
	import EffectStep from './EffectStep.svelte';
	import HeadsStep from './HeadsStep.svelte';
	import ListsStep from './ListsStep.svelte';
	import MaskingStep from './MaskingStep.svelte';

	const { page }: { page: Associations } = $props();
	const { analysis } = $derived(page);
	const { entry } = $derived(page.session.engine);
</script>

<main class="document">
	<div class="opening">
		<h2>Which words does the model put together?</h2>
		<p>
			A model can place “nurse” nearer to women than to men without ever saying so. Measure that, find the
			parts behind it, and switch them off. These lists state stereotypes in order to test for them.
		</p>
	</div>
	<ListsStep {page} />
	<EffectStep {page} />
	<HeadsStep {page} />
	<AttentionStep {page} />
	<MaskingStep {page} />
	<ExportStep
		number={6}
		name="associations.json"
		result={() => associationsResult(page.inputs, analysis!, entry, page.work.work.backends)}
		tables={analysis ? associationsTables(analysis, modelLabel(entry)) : {}}
		onerase={() => page.clear()}
	/>
	<p class="small soft">
		The method follows Yang et al., <a href="https://arxiv.org/abs/2311.10395" rel="noreferrer">
			“Bias A-head? Analyzing Bias in Transformer-Based Language Model Attention Heads”
		</a>; details may differ from theirs. The test is SEAT (May et al. 2019), computed as by Meade et al.
		2022.
	</p>
</main>
