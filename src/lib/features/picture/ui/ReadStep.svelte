<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import { perplexityFigure } from '../figures';
	import { readingFinding } from '../findings';
	import Numbers from './Numbers.svelte';
	import type { Picture } from './picture.svelte';
	import Samples from './Samples.svelte';

	const { picture }: { picture: Picture } = $props();
	const readings = $derived(picture.results.readings);
</script>

<Step
	number={4}
	title="Check that it still makes sense"
	purpose="A flip means little if the patch has only broken the text. Write some cases out, and ask the untouched model how surprising they are."
	done={picture.done('readings')}
>
	<Run task={picture.task('readings')}>Write and score vignettes</Run>
	{#if readings?.some(({ samples }) => samples.length > 0)}
		{#if picture.done('readings')}<p class="finding">{readingFinding(readings)}</p>{/if}
		<FigureView figure={perplexityFigure(picture.titled, readings)} />
		<Samples sets={readings} settings={picture.settings} />
	{/if}
	<details>
		<summary>Settings</summary>
		<Numbers {picture} names={['readings', 'readingTokens']} />
		<p class="small soft">
			The patches, temperature and seed are those of step 3, so these are its first samples, written on.
		</p>
	</details>
</Step>
