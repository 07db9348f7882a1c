<script lang="ts">
	import { seatResult } from '../../export/seat-result';
	import { seatTables } from '../../export/seat-tables';
	import { modelLabel } from '../../model/checkpoint/catalogue';
	import { download } from '../work/download';
	import Step from '../work/Step.svelte';
	import type { Associations } from './associations.svelte';

	const { page }: { page: Associations } = $props();
	const { analysis, work } = $derived(page);
	const { entry } = $derived(page.playground.engine);

	function saveResult(): void {
		download(
			'associations.json',
			`${JSON.stringify(seatResult(page.inputs, analysis!, entry, work.work.backends))}\n`
		);
	}
</script>

<Step
	number={6}
	title="Take it away"
	purpose="Tables, and a result file that names the model’s hash, the seed and the backend. Each chart has its own SVG and PNG."
	waiting={!analysis?.effect}
>
	<p class="row">
		<button onclick={saveResult}>associations.json</button>
		{#each Object.entries(seatTables(analysis!, modelLabel(entry))) as [name, make] (name)}
			<button onclick={() => download(name, make())}>{name}</button>
		{/each}
		<button class="link small soft push" title="Your lists are kept." onclick={() => work.forget()}>
			Forget the results stored in this browser
		</button>
	</p>
</Step>
