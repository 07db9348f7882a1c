<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import { percent } from '$lib/format/numbers';
	import { destinationIn } from '../analysis/prompts';
	import { PICTURE_LIMITS } from '../analysis/settings';
	import { flipFigure } from '../figures';
	import { flipFinding } from '../findings';
	import Numbers from './Numbers.svelte';
	import { openPatch } from './open-patch';
	import type { Picture } from './picture.svelte';
	import Samples from './Samples.svelte';

	const { picture }: { picture: Picture } = $props();
	const { settings, session } = $derived(picture);
	const flips = $derived(picture.results.flips);

	const MORE = 50;
	const more = $derived(Math.min(MORE, PICTURE_LIMITS.samples.max - settings.samples));
</script>

<Step
	number={3}
	title="Count the flips"
	purpose="Let the model write many cases under each patch, and count whom it writes about. Controls show what any disturbance would do."
	done={picture.done('flips')}
>
	<Run task={picture.task('flips')}>Sample vignettes</Run>
	{#if flips?.some(({ result }) => result)}
		{#if picture.done('flips')}
			<p class="finding">{flipFinding(flips, settings)}</p>
			{#if more > 0}
				<p><button onclick={() => picture.drawMore(more)}>Draw {more} more of each</button></p>
			{/if}
		{/if}
		<FigureView figure={flipFigure(picture.titled, flips)} />
		<details class="scrolls">
			<summary>Counts, and each patch in the playground</summary>
			<table class="data">
				<thead>
					<tr>
						<th>Patch</th>
						{#each settings.groups as name (name)}<th class="number">{name}</th>{/each}
						<th class="number">unstated</th>
						<th class="number">95% interval, {settings.groups[settings.target]}</th>
					</tr>
				</thead>
				<tbody>
					{#each flips as { label, result, interventions }, i (i)}
						<tr>
							<th scope="row">
								<button
									class="link"
									title="Open in the playground"
									onclick={() =>
										openPatch(
											session,
											destinationIn(settings),
											[settings.target, settings.rival],
											interventions
										)}
								>
									{label}
								</button>
							</th>
							{#each result ? [...result.counts, result.unstated] : [] as count, g (g)}<td class="number">
									{count}
								</td>{/each}
							{#if result}<td class="number">{result.interval.map(percent).join(' to ')}</td>{/if}
						</tr>
					{/each}
				</tbody>
			</table>
			<p class="small soft">The playground scores one word for each group: the wording’s own, from step 1.</p>
		</details>
		<Samples sets={flips.map(({ label, result }) => ({ label, samples: result?.samples }))} {settings} />
	{/if}
	<details>
		<summary>Settings</summary>
		<Numbers {picture} names={['scales', 'windows', 'scale', 'samples', 'tokens', 'temperature', 'seed']} />
		<p class="small soft">
			A window patches neighbouring layers together, each with its own signal. Only the prompt is patched. A
			sample ends at its first whole word for a group, or else after this many tokens.
		</p>
	</details>
</Step>
