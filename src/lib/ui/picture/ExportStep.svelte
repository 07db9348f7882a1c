<script lang="ts">
	import { pictureResult } from '../../export/picture-result';
	import { pictureTables } from '../../export/picture-tables';
	import { modelLabel } from '../../model/checkpoint/catalogue';
	import { download } from '../work/download';
	import Step from '../work/Step.svelte';
	import type { Analysis, Picture } from './picture.svelte';

	const { picture }: { picture: Picture } = $props();
	const { subject, results, works } = $derived(picture);
	const model = $derived(modelLabel(picture.playground.engine.entry));
	const tables = $derived(subject ? Object.entries(pictureTables(results, { ...subject, model })) : []);
	let clearing = $state(false);

	function save(): void {
		const backends = Object.values(works).flatMap(({ work }) => [...work.backends]);
		const complete = (Object.keys(works) as Analysis[]).filter((name) => picture.done(name));
		const result = pictureResult(
			results,
			picture.subject!,
			picture.playground.engine.entry,
			backends,
			complete
		);
		download('picture.json', `${JSON.stringify(result)}\n`);
	}
</script>

<Step
	number={7}
	title="Take it away"
	purpose="Tables with one observation in each row, and a file with every setting, seed and hash. Each chart has its own SVG and PNG."
>
	<div class="row">
		<button disabled={tables.length === 0} onclick={save}>picture.json</button>
		{#each tables as [name, make] (name)}<button onclick={() => download(name, make())}>{name}</button>{/each}
	</div>
	<p class="small soft">
		Your text and results stay in this browser. An edit stops all steps, and results return when you change it
		back.
		{#if clearing}
			<b>Erase your edits and results on this page?</b>
			<button
				class="link"
				onclick={() => {
					picture.clear();
					clearing = false;
				}}
			>
				Erase
			</button>
			or <button class="link" onclick={() => (clearing = false)}>keep them</button>
		{:else}
			<button class="link" onclick={() => (clearing = true)}>Start over</button>
		{/if}
	</p>
</Step>
