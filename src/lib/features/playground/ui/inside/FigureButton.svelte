<!-- Opens a chart as a figure to download. The code that draws figures is fetched only then. -->
<script lang="ts">
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { clip } from '$lib/format/numbers';
	import type { Figure } from '$lib/viz/figure/figure';

	interface Props {
		session: Session;
		/** Called only while the figure is open. Its `source` says which cases were used. */
		figure: () => Figure;
	}

	const { session, figure }: Props = $props();
	let open = $state(false);

	function credited(figure: Figure): Figure {
		const { engine, draft, recorded } = session;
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
		{#await import('$lib/app/ui/analysis/FigureView.svelte') then { default: FigureView }}
			<FigureView figure={credited(figure())} {footer} />
		{:catch}
			<Notice kind="error">The figure could not be loaded. Check the connection, and reload the page.</Notice>
			<div class="row">{@render footer()}</div>
		{/await}
	</Dialog>
{/if}
