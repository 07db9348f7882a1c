<!-- The last step of a guided analysis: its files, and the way back to the start. -->
<script lang="ts">
	import Confirm from '../widgets/Confirm.svelte';
	import { download } from './download';
	import Step from './Step.svelte';

	interface Props {
		number: number;
		/** The result file's name. */
		name: string;
		result: () => object;
		/** By file name. There are none until a step has results. */
		tables: Record<string, () => string>;
		onerase: () => void;
	}

	const { number, name, result, tables, onerase }: Props = $props();
</script>

<Step
	{number}
	title="Take it away"
	purpose="Download the results so far. Each chart above has its own SVG and PNG."
	waiting={Object.keys(tables).length === 0}
>
	<p class="row">
		<button onclick={() => download(name, `${JSON.stringify(result())}\n`)}>Download {name}</button>
		<span class="small soft">The results with your text, every setting, the seed and the model’s hash.</span>
	</p>
	<p class="row">
		<span class="soft">Download a table:</span>
		{#each Object.entries(tables) as [file, make] (file)}
			<button class="link" aria-label="Download {file}" onclick={() => download(file, make())}>{file}</button>
		{/each}
	</p>
</Step>
<div class="small soft">
	Your text and results are saved in this browser. After an edit, results return when you change it back.
	<Confirm
		link
		label="Start over"
		question="This erases all your edits and results on this page, and cannot be undone. Other pages keep their work."
		onconfirm={onerase}
	/>
</div>
