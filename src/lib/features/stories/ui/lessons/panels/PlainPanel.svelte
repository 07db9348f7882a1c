<!-- A scene that needs no model: a saved figure, or its words. -->
<script lang="ts">
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import type { Scene } from '../../../scene';
	import { imageOf } from '../../talks/slide/SavedFigure.svelte';

	const { scene }: { scene: Scene } = $props();
	const { figure, title, words } = $derived(scene);
</script>

<section class="card stack" aria-label={title}>
	{#if scene.view === 'figure' && figure}
		<img src={imageOf(figure.svg)} alt={title} />
		<p class="small soft">{figure.legend} {figure.source}</p>
		<div><TableButton {title} table={() => figure.table} /></div>
	{:else}
		<p class="finding">{words}</p>
	{/if}
</section>

<style>
	section {
		padding: 12px 16px;
	}
	img {
		width: 100%;
		height: auto;
		max-height: 480px;
		object-fit: contain;
	}
	.finding {
		font-size: 20px;
		line-height: 1.6;
		white-space: pre-line;
	}
</style>
