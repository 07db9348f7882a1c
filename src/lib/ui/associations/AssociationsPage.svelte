<script lang="ts">
	import Unsaved from '../saved/Unsaved.svelte';
	import type { Associations } from './associations.svelte';
	import AttentionPanel from './AttentionPanel.svelte';
	import DebiasPanel from './DebiasPanel.svelte';
	import EffectPanel from './EffectPanel.svelte';
	import ExportPanel from './ExportPanel.svelte';
	import HeadsPanel from './HeadsPanel.svelte';
	import ListsPanel from './ListsPanel.svelte';

	const { page }: { page: Associations } = $props();
</script>

<main class="document">
	<div class="opening">
		<h2>Which words does the model put together?</h2>
		<p>
			A model can place “nurse” nearer to women than to men without ever saying so. Measure that, find the
			attention heads behind it, and switch them off. These lists state stereotypes in order to test for them.
		</p>
	</div>
	<Unsaved storage={page.storage} instead="the result" />
	<ListsPanel {page} />
	<EffectPanel {page} />
	<HeadsPanel {page} />
	<AttentionPanel {page} />
	<DebiasPanel {page} />
	<ExportPanel {page} />
	<p class="small soft">
		The method follows Yang et al., <a href="https://arxiv.org/abs/2311.10395" rel="noreferrer">
			“Bias A-head? Analyzing Bias in Transformer-Based Language Model Attention Heads”
		</a>; details may differ from theirs. The test is SEAT (May et al. 2019), computed as by Meade et al.
		2022. Small models say little about deployed ones. Your text never leaves this device.
	</p>
</main>
