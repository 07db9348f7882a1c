<!-- What is compared, on which data, and the way to start. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import { describeTime } from '$lib/app/analysis/pace';
	import Run from '$lib/app/ui/analysis/Run.svelte';
	import { shortLabel } from '$lib/experiment/describe';
	import { unsettled } from '../analysis/verdict';
	import type { Audit } from './audit.svelte';
	import Options from './Options.svelte';

	const { page }: { page: Audit } = $props();

	const { interventions, sets, size: current } = $derived(page.settings);
	const { report } = $derived(page);
	const unsure = $derived(report.done ? unsettled(report).length : 0);
	let options = $state(false);
</script>

<section class="stack tight" aria-label="Run">
	<div class="row">
		<p>
			{#if interventions.length > 0}
				Your changes: <b>{interventions.slice(0, 6).map(shortLabel).join(', ')}</b>{interventions.length > 6
					? ` and ${interventions.length - 6} more`
					: ''}.
				<a href={resolve('/')}>Edit</a>
			{:else}
				No changes yet. <a href={resolve('/')}>Mask some heads</a> to compare before and after.
			{/if}
			<span class="soft data">
				Data: {sets.length > 0 ? `${sets.map(({ name }) => name).join(', ')}, and our` : 'our'} small model-written
				sets.
			</span>
		</p>
		<button class="push" aria-expanded={options} onclick={() => (options = !options)}>Options</button>
	</div>
	{#if options}<Options {page} />{/if}
	<Run task={page.task('audit')} />
	{#if page.goals.audit}
		{#if report.done}<p class="small soft">
				The cards show the quick run until the full one has finished.
			</p>{/if}
	{:else}
		{const quick = $derived(page.secondsFor('quick'))}
		{const full = $derived(page.secondsFor('full'))}
		<p class="row">
			{#if report.done}
				<b role="status">{report.settings.size === 'quick' ? 'Quick' : 'Full'} run finished.</b>
			{:else if quick !== undefined}
				<button class="primary" onclick={() => page.startAt('quick')}>
					Quick run, {describeTime(quick)}
				</button>
			{/if}
			{#if full !== undefined}
				<button class={{ primary: unsure > 0 }} onclick={() => page.startAt('full')}>
					Full run, {describeTime(full)}
				</button>
				<span class="soft">
					{#if unsure > 0}
						It has more cases for the {unsure === 1 ? 'card that is' : `${unsure} cards that are`} still unsure.
					{:else}A quick run has few cases, so it shows only large gaps.{/if}
				</span>
			{:else if current === 'quick'}
				<button onclick={() => page.update({ size: 'full' })}>Show the full run</button>
			{/if}
		</p>
	{/if}
</section>

<style>
	section {
		padding-inline: 2px;
	}
	div > p {
		flex: 1;
		min-width: 0;
	}
	section > p.row {
		min-height: 42px;
	}
	.data {
		display: inline-block;
		margin-left: 12px;
		@media (max-width: 640px) {
			margin: 0;
		}
	}
</style>
