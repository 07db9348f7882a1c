<!-- Opens a chart as a figure to download. -->
<script module lang="ts">
	/** The interventions in sentences, for a legend. */
	export function interventionsOf({ draft, labelOf }: Session): string {
		return draft.interventions.map((item) => describe(item, labelOf)).join(' ');
	}
</script>

<script lang="ts">
	import FigureView from '$lib/app/ui/analysis/FigureView.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import { describe } from '$lib/experiment/describe';
	import { clip } from '$lib/format/numbers';
	import type { Figure } from '$lib/viz/figure/figure';
	import { NEGLIGIBLE, negligible } from '../../sentence';

	interface Props {
		session: Session;
		/** Called only while the figure is open. Its `source` says which cases were used, if not the pair on screen. */
		figure: () => Omit<Figure, 'source'> & { source?: string };
	}

	const { session, figure }: Props = $props();
	let open = $state(false);

	function credited(figure: ReturnType<Props['figure']>): Figure {
		const { engine, draft, recorded, labels, prompts, forText } = session;
		const model = engine.entry.title + (draft.chat ? ' with its chat template' : '');
		const answers = draft.answers.map((answer) => `“${clip(answer.trim(), 40)}”`).join(' against ');
		const cases = figure.source ?? `${labels.join(' minus ')}; one case: “${clip(prompts[0], 200)}”`;
		// The page's caution stands in another panel, which does not go with the file.
		const caution = !figure.source && forText && negligible(forText.before) ? ` ${NEGLIGIBLE}` : '';
		return {
			...figure,
			legend: figure.legend + caution,
			source: `${model}${recorded ? ', recorded' : ''}; ${answers}; ${cases}`
		};
	}
</script>

{#snippet footer()}
	<form method="dialog" class="push"><button class="primary">Done</button></form>
{/snippet}

<button class="link small soft" aria-haspopup="dialog" onclick={() => (open = true)}>Figure…</button>
{#if open}
	<Dialog title="Download a figure" wide onclose={() => (open = false)}>
		<FigureView figure={credited(figure())} {footer} />
	</Dialog>
{/if}
