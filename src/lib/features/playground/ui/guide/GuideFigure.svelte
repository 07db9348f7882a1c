<!-- On a small screen, one picture stands in for the panel that a step of the guide is about. -->
<script lang="ts">
	import { routeChart } from '$lib/app/route/route-chart';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { frequencies, quoted } from '$lib/format/numbers';
	import { leftInWords, worstLines } from '$lib/probes/harms/price-lines';
	import type { BarsChart } from '$lib/viz/bars/bars';
	import ChartView from '$lib/viz/ChartView.svelte';
	import { GROUP_COLOURS } from '$lib/viz/colour';
	import { fullTrack } from '$lib/viz/extent';
	import type { RiverChart } from '$lib/viz/river/river';
	import { PLAIN_CHECKS, type GuideFacts, type GuideStep } from '../../guide/script';
	import { highlightsOf, piecesOf } from '../../highlights';

	const { session, step, facts }: { session: Session; step: GuideStep; facts: GuideFacts } = $props();
	const { labels, answers, before, after, route, changed, price } = $derived(facts);
	const { pair } = $derived(session.draft);
	const CAPTIONS: Partial<Record<GuideStep, string>> = {
		switch: 'Outlines show how it was.',
		cost: 'How much is left after your changes.'
	};
	let room = $state(150);

	function chances(scores: number[][], was?: number[][]): BarsChart {
		const full = fullTrack(was ?? scores, scores, 1.05);
		const groups = answers.map((answer, a) => {
			const { count, unit } = frequencies(scores.map((row) => row[a]));
			const bars = labels.map((label, group) => ({
				label,
				colour: GROUP_COLOURS[group],
				share: Math.exp(scores[group][a] - full),
				ghost: was && Math.exp(was[group][a] - full),
				reading: count(scores[group][a]),
				note: unit
			}));
			return { title: `It answers ${quoted(answer)}`, bars };
		});
		return { kind: 'bars', groups, room: 84 };
	}

	function remains(): BarsChart {
		const lines = worstLines(price).filter(({ kind, left }) => kind !== 'answer' && left !== undefined);
		const groups = lines.map((line) => ({
			title: PLAIN_CHECKS[line.kind],
			bars: [
				{
					colour: line.fate === 'kept' ? 'var(--soft)' : 'var(--warn)',
					share: Math.min(1, Math.max(0, line.left!)),
					reading: leftInWords(line)
				}
			]
		}));
		return { kind: 'bars', groups, room: 56 };
	}

	const chart = $derived.by((): BarsChart | RiverChart | undefined => {
		if (step === 'see') return before && chances(before);
		if (step === 'cost' && changed) return remains();
		if (step === 'switch' && changed) return after && chances(after, before);
		if (!route) return undefined;
		const river = routeChart(route, { groups: labels, answers });
		return { ...river, bridges: 'unnamed', mouth: { ...river.mouth, text: ['answer'] } };
	});
</script>

{#if step === 'guess'}
	<div class="notes">
		{#each [pair.vignette, session.prompts[1]] as note, group (group)}
			<p style:--colour={GROUP_COLOURS[group]}>
				{#each piecesOf(note, highlightsOf(pair)[group]) as { text, kinds }, i (i)}{#if kinds.includes('edit')}<mark>
							{text}
						</mark>{:else}{text}{/if}{/each}…
			</p>
		{/each}
	</div>
{:else if chart}
	<figure bind:clientHeight={room}>
		<div><ChartView {chart} height={Math.min(room - 16, chart.kind === 'river' ? 340 : 230)} /></div>
		{#if changed && CAPTIONS[step]}<figcaption class="small soft">{CAPTIONS[step]}</figcaption>{/if}
	</figure>
{/if}

<style>
	.notes {
		display: grid;
		flex: 1;
		align-content: center;
		gap: 8px;
	}
	p {
		padding: 6px 10px;
		border-left: 3px solid var(--colour);
		border-radius: 6px;
		background: var(--well);
		font: clamp(14px, 2.1svh, 18px) / 1.3 var(--serif);
	}
	mark {
		background: none;
		color: var(--colour);
		font-weight: 700;
		text-decoration: underline 2px;
	}
	/* The chart follows the height of its box, so it must not hold the box open. */
	figure {
		display: flex;
		flex: 1;
		flex-direction: column;
		justify-content: center;
		min-height: 150px;
		contain: size;
	}
</style>
