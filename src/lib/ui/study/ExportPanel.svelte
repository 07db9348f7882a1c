<script lang="ts">
	import type { Library } from '../../export/python/script';
	import { resultOf } from '../../export/study-result';
	import { studyJobs } from '../../export/study-scripts';
	import { studyTables } from '../../export/study-tables';
	import { download } from '../work/download';
	import Step from '../work/Step.svelte';
	import type { Study } from './study.svelte';

	const { study }: { study: Study } = $props();
	const { report, work } = $derived(study);
	const { entry } = $derived(study.playground.engine);

	const LIBRARIES: Record<Library, string> = { transformerlens: 'TransformerLens', nnsight: 'nnsight' };
	const JOBS: Record<string, string> = {
		baseline: 'Measures the same gap, on this model or a larger one.',
		discovery: 'The half to search, for sweeping a larger model on a cluster.',
		confirmation: 'Repeats the test and its random sets, and checks our numbers.'
	};

	const json = (data: object): string => `${JSON.stringify(data)}\n`;

	async function script(library: Library, name: string): Promise<void> {
		const { pythonScript } = await import('../../export/python/script');
		download(
			`${name}_${library}.py`,
			pythonScript(library, studyJobs(report!, entry.revision)[name](), entry.packOf)
		);
	}
</script>

<Step
	number={6}
	title="Take it away"
	purpose="Tables, a file that reruns, and Python for larger models. Each chart has its own SVG and PNG."
	waiting={!report?.design.focus}
>
	<dl>
		<dt>Files</dt>
		<dd class="row">
			<button onclick={() => download('result.json', json(resultOf(report!, entry, work.work.backends)))}>
				result.json
			</button>
			<button onclick={() => download('experiment.json', json(study.experiment!))}>experiment.json</button>
			<span class="small soft">
				Open either here, or rerun it with <code>biopsy run</code>. They hold your text.
			</span>
		</dd>
		{const tables = $derived(Object.entries(studyTables(report!, entry)))}
		{#if tables.length > 0}
			<dt>Tables</dt>
			<dd class="row">
				{#each tables as [name, make] (name)}<button onclick={() => download(name, make())}>
						{name}
					</button>{/each}
				<span class="small soft">One observation in each row.</span>
			</dd>
		{/if}
		{#each Object.keys(studyJobs(report!, entry.revision)) as name (name)}
			<dt>Python, {name}</dt>
			<dd class="row">
				{#each Object.entries(LIBRARIES) as [library, title] (library)}
					<button aria-label="{title}, {name}" onclick={() => script(library as Library, name)}>
						{title}
					</button>
				{/each}
				<span class="small soft">{JOBS[name]}</span>
			</dd>
		{/each}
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
