<script lang="ts">
	import type { Snippet } from 'svelte';
	import { tableOf } from '$lib/viz/chart';
	import ChartView from '$lib/viz/ChartView.svelte';
	import type { Figure } from '$lib/viz/figure/figure';
	import { getSceneButton } from '../scene-offer';
	import TableButton from '../widgets/TableButton.svelte';
	import { download, pngOf, svgOf } from './download';

	/** With a `footer`, the downloads are buttons beside it, and not small links by the title. */
	const { figure, footer }: { figure: Figure; footer?: Snippet } = $props();
	const SaveScene = getSceneButton();
	const { name, title, chart, legend } = $derived(figure);
</script>

{#snippet files(look: string, verb: string)}
	<button
		class={look}
		title="85 mm wide, with editable text"
		onclick={() => download(`${name}.svg`, svgOf(figure))}
	>
		{verb}SVG
	</button>
	<button class={look} title="For a slide" onclick={async () => download(`${name}.png`, await pngOf(figure))}>
		{verb}PNG
	</button>
{/snippet}

<figure class="stack" aria-label={title}>
	<div class="head">
		<h3>{title}</h3>
		<TableButton {title} table={() => tableOf(chart)} note={legend} />
		{#if !footer}
			{@render files('link small soft', '')}
			{#if SaveScene}<span class="row small">
					<SaveScene offer={() => ({ view: 'figure', figure })} />
				</span>{/if}
		{/if}
	</div>
	<ChartView {chart} keyed />
	<figcaption class="small soft">{legend}</figcaption>
</figure>
{#if footer}<div class="row">{@render files('', 'Download ')}{@render footer()}</div>{/if}

<style>
	figure {
		margin: 6px 0 0;
	}
	.head {
		display: flex;
		flex-wrap: wrap;
		align-items: baseline;
		gap: 0 10px;
	}
	h3 {
		flex: 1 1 200px;
		min-width: 0;
		font-size: 13px;
		font-weight: 600;
		overflow-wrap: anywhere;
	}
</style>
