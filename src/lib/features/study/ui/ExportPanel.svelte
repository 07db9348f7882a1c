<script lang="ts">
	import type { Library } from '$lib/app/python/script';
	import { download } from '$lib/app/ui/analysis/download';
	import Step from '$lib/app/ui/analysis/Step.svelte';
	import { withWeights } from '$lib/model/checkpoint/made-with';
	import { resultOf } from '../files/result';
	import { studyJobs } from '../files/scripts';
	import { studyTables } from '../files/tables';
	import type { Study } from './study.svelte';

	const { study }: { study: Study } = $props();
	const { report, work } = $derived(study);
	const { entry } = $derived(study.session.engine);

	/** Written out here, so that the scripts' source is fetched only when one is asked for. */
	const LIBRARIES: Record<Library, string> = { transformerlens: 'TransformerLens', nnsight: 'nnsight' };
	const JOBS: Record<string, string> = {
		baseline: 'Measure the gap',
		discovery: 'Search the first half',
		confirmation: 'Repeat the held-out test'
	};

	const jobs = $derived(report ? studyJobs(report, entry.revision) : {});
	let library = $state<Library>('transformerlens');
	let chosen = $state('confirmation');
	const job = $derived(chosen in jobs ? chosen : 'baseline');

	const json = (data: object): string => `${JSON.stringify(data)}\n`;

	async function downloadScript(): Promise<void> {
		const { pythonScript } = await import('$lib/app/python/script');
		download(`${job}_${library}.py`, pythonScript(library, jobs[job](), entry.packOf));
	}
</script>

{#snippet file(name: string, make: () => string)}
	<button onclick={() => download(name, make())}>Download {name}</button>
{/snippet}

<Step
	number={6}
	title="Take it away"
	purpose="A file that reruns, tables, and Python for larger models. All hold your text. Each chart has its own SVG and PNG."
	waiting={!report?.design.focus}
>
	<dl>
		<dt>Study</dt>
		<dd class="row">
			{@render file('result.json', () => json(resultOf(report!, entry, work.work.backends)))}
			{@render file('experiment.json', () => json(withWeights(study.experiment!, entry)))}
			<span class="small soft">Open either here, or rerun it with <code>biopsy run</code>.</span>
		</dd>
		{const tables = $derived(Object.entries(studyTables(report!, entry)))}
		{#if tables.length > 0}
			<dt>Tables</dt>
			<dd class="row">
				{#each tables as [name, make] (name)}{@render file(name, make)}{/each}
			</dd>
		{/if}
		<dt>Python</dt>
		<dd class="row">
			<select aria-label="What the script does" bind:value={() => job, (name) => (chosen = name)}>
				{#each Object.keys(jobs) as name (name)}<option value={name}>{JOBS[name]}</option>{/each}
			</select>
			<select aria-label="Library" bind:value={library}>
				{#each Object.entries(LIBRARIES) as [value, title] (value)}<option {value}>in {title}</option>{/each}
			</select>
			<button onclick={downloadScript}>Download the script</button>
			<span class="small soft">It checks our numbers, and runs on larger models.</span>
		</dd>
	</dl>
</Step>

<style>
	dl {
		display: grid;
		grid-template-columns: auto 1fr;
		align-items: baseline;
		gap: 10px 20px;
		margin: 0;
	}
	dd {
		gap: 6px;
		margin: 0;
	}
	span {
		margin-left: 6px;
	}
	@media (max-width: 640px) {
		dl {
			grid-template-columns: 1fr;
		}
	}
</style>
