<script lang="ts">
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { frequencies } from '$lib/format/numbers';
	import type { BarsChart } from '$lib/viz/bars/bars';
	import ChartView from '$lib/viz/ChartView.svelte';
	import { GROUP_COLOURS } from '$lib/viz/colour';
	import { fullTrack } from '$lib/viz/extent';
	import { whatMoved } from '../../sentence';

	const { session }: { session: Session } = $props();
	const { draft, labels, shown, forText, changed, busy, encoder } = $derived(session);

	const full = $derived(fullTrack(forText?.before ?? [[0]], shown?.after ?? [], 1.3));

	function chartOf(answer: number): BarsChart {
		const [before, after] = [forText?.before, shown?.after].map((scores) =>
			scores?.map((row) => row[answer])
		);
		const words = before && frequencies([...before, ...(after ?? [])]);
		const bars = labels.map((label, group) => ({
			label,
			colour: GROUP_COLOURS[group],
			share: after && Math.exp(after[group] - full),
			ghost: changed && before ? Math.exp(before[group] - full) : undefined,
			reading: (after && words?.count(after[group])) ?? '',
			note: [after && words?.unit, changed && words && `was ${words.count(before![group])}`]
				.filter(Boolean)
				.join(', ')
		}));
		return { kind: 'bars', groups: [{ bars }], room: 132 };
	}

	const lengths = $derived(forText?.answers.map((tokens) => tokens.length) ?? []);
	const notes = $derived([
		`How often it ${encoder ? 'fills the blank' : 'comes next'}, which is not a medical risk.`,
		lengths[0] === lengths[1]
			? ''
			: `The answers have ${lengths.join(' and ')} tokens. Longer ones score lower.`
	]);
</script>

{#each draft.answers as answer, a (a)}
	<div class="answer">
		<input
			type="text"
			aria-label="Answer {a + 1}"
			title={encoder ? 'Type a word that this model reads as one token' : 'Type any word or phrase'}
			value={answer}
			oninput={(event) =>
				session.edit({ answers: draft.answers.with(a, event.currentTarget.value) }, `answer ${a}`)}
		/>
		<p class="note soft">{notes[a]}</p>
		<div aria-busy={busy}>
			<ChartView chart={chartOf(a)} name={answer} />
		</div>
	</div>
{/each}
{#if shown}<p class="finding" aria-busy={busy}>{whatMoved(shown.after, labels, draft.answers)}</p>{/if}

<style>
	.answer {
		display: grid;
		grid-template-columns: minmax(0, 1fr) 168px;
		align-items: center;
		gap: 3px 12px;
	}
	.answer > div {
		grid-column: 1 / -1;
		min-width: 0;
	}
	input {
		font: 600 14.5px var(--serif);
	}
	.note {
		font-size: 11px;
		line-height: 13px;
	}
	.finding {
		flex: 1;
		align-content: center;
		line-height: 1.35;
	}
	/* Beside a long patch map the panel is very tall, and its middle is out of view. */
	@media (min-width: 1000px) {
		.finding {
			min-height: min-content;
			max-height: 3lh;
		}
	}
</style>
