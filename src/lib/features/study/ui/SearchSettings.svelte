<!-- What discovery tries: a sweep, or the changes that came from the playground. -->
<script lang="ts">
	import SeedInput from '$lib/app/ui/widgets/SeedInput.svelte';
	import Tabs from '$lib/app/ui/widgets/Tabs.svelte';
	import { describe, shortLabel } from '$lib/experiment/describe';
	import type { SweepSettings } from '$lib/experiment/schema';
	import { atSpan, EVERYWHERE } from '$lib/probes/spans';
	import type { Design } from '../analysis/design';
	import { searchOf } from '../analysis/discovery';
	import { countedCases, isFromPlayground } from '../analysis/retold';
	import { PART_WORDS } from '../words';
	import StudyChecks from './StudyChecks.svelte';
	import type { Study } from './study.svelte';

	const { study, design }: { study: Study; design: Design } = $props();
	const { experiment, compare } = $derived(design);
	const { part, kind, into, span, own } = $derived(searchOf(experiment));
	const spans = $derived(new Set([EVERYWHERE, ...design.spans, span]));
	const ways: [string, SweepSettings][] = $derived([
		['masking them', { kind: 'zero' }],
		['averaging them', { kind: 'mean' }],
		[`patching from ${compare[1]} into ${compare[0]}`, { kind: 'patch', into: compare[0] }],
		[`patching from ${compare[0]} into ${compare[1]}`, { kind: 'patch', into: compare[1] }]
	]);
</script>

{#if experiment.interventions.length > 0}
	<div class="row">
		<Tabs
			name="What to test"
			tabs={{ own: 'Test your changes', top: 'Search the model' }}
			bind:value={() => (own ? 'own' : 'top'), (test) => study.configure({ test })}
		/>
	</div>
{:else if study.session.changed}
	<p>
		<button class="link soft" onclick={() => study.takeChanges()}>
			Test the playground’s changes on these cases
		</button>
	</p>
{/if}
{#if own}
	<p class="row">
		{#each experiment.interventions as item, i (i)}
			<span class="chip" title={describe(item, (group) => group)}>{shortLabel(item)}</span>
		{/each}
		<button class="link soft" onclick={() => study.edit({ interventions: [] })}>Remove them</button>
		{#if study.session.changed}
			<button class="link soft" onclick={() => study.takeChanges()}> Take the playground’s instead </button>
		{/if}
	</p>
	{#if design.test.length > 0}<p class="small soft">
			If you chose them by looking at these cases, the other half is not truly held out.
		</p>{/if}
{:else}
	<p class="row">
		<label>
			Search the
			<select
				value={part}
				onchange={(event) => study.configure({}, { part: event.currentTarget.value as typeof part })}
			>
				{#each Object.entries(PART_WORDS) as [value, { plural }] (value)}<option {value}>
						{plural}
					</option>{/each}
			</select>
		</label>
		<label>
			by
			<select
				value={ways.findIndex(([, way]) => way.kind === kind && (way.into ?? into) === into)}
				onchange={(event) => study.configure({}, ways[Number(event.currentTarget.value)][1])}
			>
				{#each ways as [label], i (i)}<option value={i}>{label}</option>{/each}
			</select>
		</label>
		<label>
			at
			<select value={span} onchange={(event) => study.configure({ span: event.currentTarget.value })}>
				{#each spans as name (name)}<option value={name}>
						{name === EVERYWHERE
							? name
							: `the ${name}${atSpan(name) === 'swapped' ? ' (swapped words)' : ''}`}
					</option>{/each}
			</select>
		</label>
	</p>
{/if}
{#if design.test.length > 0}
	<p class="row small soft">
		{countedCases(design.discovery)} to search and {design.test.length.toLocaleString('en')} held out, split by
		template.
		{#if design.discovery.some(isFromPlayground)}The playground’s case is never held out.{/if}
		<label>Seed <SeedInput seed={design.seed} onchange={(seed) => study.edit({ seed })} /></label>
	</p>
{/if}
<StudyChecks {study} {design} />

<style>
	select {
		max-width: min(60vw, 320px);
	}
	.chip {
		padding: 3px 10px;
		border-radius: 13px;
		background: color-mix(in srgb, var(--down) 16%, var(--panel));
	}
</style>
