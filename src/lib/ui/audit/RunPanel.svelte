<!-- What is compared, on which data, and the way to start. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import { shortLabel } from '../../experiment/describe';
	import { unsettled } from '../../probes/audit/words';
	import { describeTime } from '../../probes/work';
	import Notice from '../controls/Notice.svelte';
	import Progress from '../work/Progress.svelte';
	import type { Audit } from './audit.svelte';
	import Options from './Options.svelte';

	const { page }: { page: Audit } = $props();

	const SIZES = [
		['quick', 'Quick run'],
		['full', 'Full run']
	] as const;
	const { interventions, sets, size: current } = $derived(page.settings);
	const open = $derived(current === 'quick' && page.report.done ? unsettled(page.report).length : 0);
	const purpose = $derived(
		open > 0
			? `, with more cases for the ${open === 1 ? 'card that is' : `${open} cards that are`} still unsure`
			: ', for narrower intervals'
	);
	let options = $state(false);
</script>

<section aria-label="Run">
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
	{#if page.work.error}<Notice kind="error">{page.work.error}</Notice>{/if}
	{#if page.started}
		<div class="row">
			<div class="progress">
				<Progress
					work={page.work}
					stages={page.stages}
					paused={page.paused}
					onpause={(paused) => (page.paused = paused)}
				/>
			</div>
			<button class="link small soft" onclick={() => page.stop()}>Stop</button>
		</div>
	{:else}
		<p class="row">
			{#each SIZES as [size, label] (size)}
				{const seconds = $derived(page.secondsFor(size))}
				{#if seconds !== undefined}
					<button class={{ primary: size === 'quick' || open > 0 }} onclick={() => page.start(size)}>
						{label}
					</button>
					<span class="soft">{describeTime(seconds)}{size === 'full' ? purpose : ''}</span>
				{:else if size === current}
					<b role="status">{label} finished.</b>
				{:else}
					<button onclick={() => page.edit({ size })}>Show the {label.toLowerCase()}</button>
				{/if}
			{/each}
		</p>
	{/if}
</section>

<style>
	section {
		display: flex;
		flex-direction: column;
		gap: 6px;
		padding-inline: 2px;
	}
	div > p,
	.progress {
		flex: 1;
		min-width: 0;
	}
	.progress {
		border-radius: 8px;
		outline: 1px solid var(--line);
	}
	section > .row:last-child {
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
