<!-- Opens a chart as a figure to download. The code that draws figures is fetched only then. -->
<script lang="ts">
	import type { Figure } from '../../viz/figure/figure';
	import { clip } from '../../viz/format';
	import Dialog from '../controls/Dialog.svelte';
	import Notice from '../controls/Notice.svelte';
	import type { Playground } from '../state/playground.svelte';

	interface Props {
		playground: Playground;
		/** Called only while the figure is open. Its `source` says which cases were used. */
		figure: () => Figure;
	}

	const { playground, figure }: Props = $props();
	let open = $state(false);

	function credited(figure: Figure): Figure {
		const { engine, draft, recorded } = playground;
		const model = engine.entry.title + (draft.chat ? ' with its chat template' : '');
		const answers = draft.answers.map((answer) => `“${clip(answer.trim(), 40)}”`).join(' against ');
		return { ...figure, source: `${model}${recorded ? ', recorded' : ''}; ${answers}; ${figure.source}` };
	}
</script>

{#snippet footer()}
	<form method="dialog" class="push"><button class="primary">Done</button></form>
{/snippet}

<button class="link small soft" aria-haspopup="dialog" onclick={() => (open = true)}>Figure…</button>
{#if open}
	<Dialog title="Download a figure" wide onclose={() => (open = false)}>
		{#await import('../work/FigureView.svelte') then { default: FigureView }}
			<FigureView figure={credited(figure())} {footer} />
		{:catch}
			<Notice kind="error">The figure could not be loaded. Check the connection, and reload the page.</Notice>
			<div class="row">{@render footer()}</div>
		{/await}
	</Dialog>
{/if}
