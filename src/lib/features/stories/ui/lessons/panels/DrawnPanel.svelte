<!-- A view that is the same chart in a lesson as on its slide, under the student's own switches. -->
<script lang="ts">
	import { Queries } from '$lib/app/ui/session/queries.svelte';
	import { PRIORITY } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import ChartView from '$lib/viz/ChartView.svelte';
	import type { Scene } from '../../../scene';
	import { drawingOf } from '../../../talks/slide/drawing';
	import { drawingTable } from '../../../talks/slide/table';
	import { VIEWS } from '../../../views';

	const { session, scene }: { session: Session; scene: Scene } = $props();
	const drawn = new Queries(
		() => session.engine,
		PRIORITY.map,
		(find) => drawingOf({ ...scene, draft: session.draft }, session.engine.shape, find),
		{ active: () => session.engine.live }
	);
	const { name } = $derived(VIEWS[scene.view]);
</script>

<Panel title={name}>
	{#snippet tools()}
		{#if drawn.value?.charts.length}<TableButton title={name} table={() => drawingTable(drawn.value!)} />{/if}
	{/snippet}
	{#if drawn.value}
		<div class="abreast">
			{#each drawn.value.charts as chart, i (i)}
				<ChartView
					{chart}
					keyed
					height={chart.kind === 'bars' ? 20 + 30 * chart.groups[0].bars.length : 240}
				/>
			{/each}
		</div>
		<p class="soft">{drawn.value.caption}</p>
	{:else}<Waiting {session} error={drawn.error} />{/if}
</Panel>

<style>
	.abreast {
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
	}
</style>
