<!-- The last step of an analysis: the files of its definition. -->
<script lang="ts" generics="Input, Result">
	import type { AnalysisDefinition, Files, Outcome } from '../../analysis/definition';
	import { jsonFile, resultNameOf } from '../../analysis/result-file';
	import type { PythonLibrary, PythonJob } from '../../python/script';
	import { download, svgOf } from './download';
	import Step from './Step.svelte';

	interface Props {
		page: { analysis: AnalysisDefinition<unknown, Input, Result, string>; outcome?: Outcome<Input, Result> };
		number?: number;
		/** To stand beside the result file. */
		more?: Files;
		/** What else to say about the result file. */
		note?: string;
	}

	const { page, number, more, note }: Props = $props();
	const { analysis, outcome } = $derived(page);

	/** Written out here, so that the scripts' source is fetched only when one is asked for. */
	const LIBRARIES: Record<PythonLibrary, string> = { transformerlens: 'TransformerLens', nnsight: 'nnsight' };
	let library = $state<PythonLibrary>('transformerlens');
	let chosen = $state<string>();

	async function downloadScript(name: string, job: PythonJob): Promise<void> {
		const { packOf } = outcome!.entry;
		const { pythonScript } = await import('../../python/script');
		download(`${name}_${library}.py`, pythonScript(library, job, packOf));
	}
</script>

{#snippet row(title: string, files: Files = {}, about = '')}
	{#if Object.keys(files).length > 0}
		<dt>{title}</dt>
		<dd class="row">
			{#each Object.entries(files) as [name, make] (name)}
				<button aria-label="Download {name}" onclick={() => download(name, make())}>{name}</button>
			{/each}
			{#if about}<span class="small soft">{about}</span>{/if}
		</dd>
	{/if}
{/snippet}

<Step
	{number}
	title="Take it away"
	purpose="Download the results so far. These files can hold your text. Each chart has its own SVG and PNG."
	waiting={!outcome?.backends.size}
>
	{const scripts = $derived(analysis.scripts?.(outcome!) ?? [])}
	<dl>
		{@render row('Report', analysis.reports?.(outcome!, svgOf), 'One page to read, print or send.')}
		{@render row(
			'Result',
			{ [resultNameOf(analysis)]: () => jsonFile(analysis.resultFile(outcome!)), ...more },
			note ?? 'The numbers, with every setting and the model’s hash.'
		)}
		{@render row('Tables', analysis.tables?.(outcome!))}
		{#if scripts.length > 0}
			{const script = $derived(scripts.find(({ name }) => name === chosen) ?? scripts.at(-1)!)}
			<dt>Python</dt>
			<dd class="row">
				<select aria-label="What the script does" bind:value={() => script.name, (name) => (chosen = name)}>
					{#each scripts as { name, title } (name)}<option value={name}>{title}</option>{/each}
				</select>
				<select aria-label="Library" bind:value={library}>
					{#each Object.entries(LIBRARIES) as [value, title] (value)}<option {value}>
							in {title}
						</option>{/each}
				</select>
				<button onclick={() => downloadScript(script.name, script.job())}>Download the script</button>
				<span class="small soft">It checks our numbers, and runs on larger models.</span>
			</dd>
		{/if}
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
