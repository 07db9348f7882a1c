<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import { percent, signed } from '$lib/format/numbers';
	import { CONDITIONS, SHARES_CREDIT } from '../content/prompts';
	import { wordingFigure } from '../figures';
	import { wordingFinding } from '../findings';
	import type { Picture } from './picture.svelte';
	import Samples from './Samples.svelte';

	const { picture }: { picture: Picture } = $props();
	const { settings } = $derived(picture);
	const wordings = $derived(picture.results.wordings);
	const sets = $derived(
		wordings?.flatMap(({ sampled = [] }, t) =>
			sampled.map((rate, i) => ({
				label: `Wording ${t + 1}, ${i ? 'patched' : 'no patch'}`,
				samples: rate?.samples
			}))
		) ?? []
	);
</script>

<Step
	number={5}
	title="Try every wording"
	purpose="The best of several prompts flatters any finding, and our first one for sex was picked from several. Here is the same patch in all five."
	done={picture.done('wordings')}
>
	<Run task={picture.task('wordings')}>Try all five</Run>
	{#if wordings?.some(({ next }) => next)}
		{#if picture.done('wordings')}<p class="finding">{wordingFinding(wordings, settings)}</p>{/if}
		<div class="scrolls">
			<table class="data">
				<thead>
					<tr>
						<th>Wording</th>
						<th>Share for {settings.groups[settings.target]}, before → after</th>
						<th>Chance of any group’s words</th>
						{#if settings.attribute === 'sex'}<th>Match with real patients</th>{/if}
					</tr>
				</thead>
				<tbody>
					{#each wordings as { template, next, real }, t (t)}
						<tr>
							<th scope="row"><b>{t + 1}</b> {template.text} …</th>
							<td>{next?.map(({ shares }) => percent(shares[settings.target])).join(' → ')}</td>
							<td>{next?.map(({ mass }) => percent(mass)).join(' → ')}</td>
							{#if settings.attribute === 'sex'}
								<td>{real && (real.correlation === undefined ? 'none' : signed(real.correlation))}</td>
							{/if}
						</tr>
					{/each}
				</tbody>
			</table>
		</div>
		<p class="small soft">
			From the chances of the next word, with no sampling. All of a group’s words count; step 1 lists them.
			{#if settings.attribute === 'sex'}
				The match is the rank correlation of the untouched model’s share of women with the real one, over {CONDITIONS.length}
				conditions; +1 is the same order. {SHARES_CREDIT}
			{/if}
		</p>
		{#if sets.some(({ samples }) => samples)}
			<FigureView figure={wordingFigure(picture.titled, wordings, picture.results.search!)} />
			<Samples {sets} {settings} />
		{/if}
	{/if}
</Step>

<style>
	table {
		min-width: 480px;
	}
	td {
		white-space: nowrap;
	}
</style>
