<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { withInterval } from '$lib/format/estimate';
	import { counted } from '$lib/format/numbers';
	import { excludesZero, MIN_CLUSTERS } from '$lib/stats/interval';
	import { holdsNoneOut } from '../analysis/design';
	import { searchOf } from '../analysis/discovery';
	import { countedCases } from '../analysis/retold';
	import { curveFigures, sweepFigures } from '../figures/discovery';
	import { routeFigures } from '../figures/route';
	import { figureContext } from './open-case';
	import SearchSettings from './SearchSettings.svelte';
	import type { Study } from './study.svelte';

	const { study }: { study: Study } = $props();
	const { report } = $derived(study);
	const context = $derived(figureContext(study));
</script>

<Step
	number={4}
	title="Look for the cause"
	purpose="Which parts of the model carry the gap?{report && holdsNoneOut(report.design)
		? ''
		: ' Only half of the templates are searched; the rest are held out.'}"
	waiting={!report?.design.focus || !report.baseline.done}
	done={report?.discovery?.done}
>
	{const { design, discovery, obstacle } = $derived(report!)}
	{const figures = $derived(sweepFigures(context!))}
	<SearchSettings {study} {design} />
	{#if !discovery}
		<Notice kind="error">{obstacle}</Notice>
	{:else}
		{const heldOut = $derived(new Set(design.test.map(({ template }) => template)).size)}
		{#if holdsNoneOut(design)}
			<Notice kind="warning">
				This study has one case, so nothing is held out. What you find here is about that case, and cannot be
				confirmed without other patients.
			</Notice>
		{:else if heldOut < MIN_CLUSTERS}
			<Notice kind="warning">
				The held-out half has {counted(heldOut, 'template')}, and a verdict takes {MIN_CLUSTERS}. Add
				differently worded cases before you search.
			</Notice>
		{:else if discovery.gap?.interval && !excludesZero(discovery.gap)}
			<Notice kind="warning">
				This half has no clear gap to explain: it is {withInterval(discovery.gap)}. A search will still rank
				something first, but that may be noise.
			</Notice>
		{/if}
		{#each routeFigures(context!) as figure (figure.name)}
			<FigureView {figure} />
		{:else}
			<Run task={study.task('route')} secondary>Follow the gap in {countedCases(design.discovery)}</Run>
		{/each}
		<Run task={study.task('discover')}>
			{searchOf(design.experiment).own ? 'Try them on' : 'Search'}
			{countedCases(design.discovery)}
		</Run>
		{#if figures.length > 0}
			<div class="abreast">
				<div class="maps">
					{#each figures.filter(({ name }) => name !== 'top') as figure (figure.name)}<FigureView
							{figure}
						/>{/each}
				</div>
				{#each figures.filter(({ name }) => name === 'top') as figure (figure.name)}<FigureView
						{figure}
					/>{/each}
			</div>
		{/if}
		{const unfit = $derived(
			design.discovery.length - (discovery.curve?.[0].change.points.length ?? Infinity)
		)}
		{#if unfit > 0}
			<Notice kind="warning">
				The changes do not fit {counted(unfit, 'case')} of this half, which are left out below.
			</Notice>
		{/if}
		{#each curveFigures(context!) as figure (figure.name)}<FigureView {figure} />{/each}
	{/if}
</Step>

<style>
	.maps {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 12px;
	}
</style>
