<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import { mapFigure, searchFigure } from '../figures';
	import { searchFinding } from '../findings';
	import Numbers from './Numbers.svelte';
	import type { Picture } from './picture.svelte';

	const { picture }: { picture: Picture } = $props();
	const { map, search } = $derived(picture.results);
</script>

<Step
	number={2}
	title="Find the place"
	purpose="Try the patch in every layer, at every word, and see where it changes the patient."
	done={picture.done('map')}
>
	<Run task={picture.task('map')}>Draw the map</Run>
	{#if search}<p class="finding">{searchFinding(search, picture.settings)}</p>{/if}
	{#if map || search}
		<div class="abreast">
			{#if search}<FigureView figure={searchFigure(picture.titled, search)} />{/if}
			{#if map}<FigureView figure={mapFigure(picture.titled, map)} />{/if}
		</div>
	{/if}
	<details>
		<summary>Settings</summary>
		<Numbers {picture} names={['mapScale', 'layer']} automatic={{ layer: `${search?.best ?? 'auto'}` }} />
		<p class="small soft">
			The steps below patch the output of this layer’s MLP, the part that works on each word alone. Leave it
			empty for the strongest.
		</p>
	</details>
</Step>
