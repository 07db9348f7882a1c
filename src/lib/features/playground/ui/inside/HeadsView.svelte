<script lang="ts">
	import { range } from 'd3';
	import { untrack } from 'svelte';
	import { headCallouts, headMap } from '$lib/app/head-map';
	import { swappedIn } from '$lib/app/session/anchor';
	import { attentionRequest, type Head } from '$lib/app/session/requests';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { partLabel, type Part } from '$lib/experiment/part';
	import { signed } from '$lib/format/numbers';
	import { tableOf } from '$lib/viz/chart';
	import { changeScale, GROUP_COLOURS } from '$lib/viz/colour';
	import type { Cell } from '$lib/viz/frame';
	import type { CellMark, HeatmapChart } from '$lib/viz/heatmap/heatmap';
	import Legend from '$lib/viz/Legend.svelte';
	import CompareButton from '../compare/CompareButton.svelte';
	import type { PartEffect, SweptPart } from './effect-map.svelte';
	import FigureButton from './FigureButton.svelte';
	import HeadReading from './HeadReading.svelte';
	import MaskControls, { wayOf } from './MaskControls.svelte';
	import { ESTIMATES_NOTE } from './MeasureAll.svelte';
	import ModelDiagram from './ModelDiagram.svelte';
	import type { Sweeps } from './sweeps.svelte';
	import { abridge, toWords } from './words';

	interface Props {
		session: Session;
		sweeps: Sweeps;
		named: Head[];
		shown: boolean;
		onpart?: (part: Part) => void;
		/** Leaves out the settings that a newcomer does not need. */
		plain?: boolean;
	}

	const { session, sweeps, named, shown, onpart, plain = false }: Props = $props();
	const { draft, forText, method, encoder, labels } = $derived(session);
	const { layers, heads } = $derived(session.engine.shape);

	// A whole layer moves the gap several times as far as a head, and would drown the heads on their scale.
	const SCALES = { head: changeScale(0.2), layer: changeScale(1) };
	const TITLE = 'How far masking each part moves the gap';
	let room = $state(0);
	let pointed = $state.raw<Part>();
	const height = $derived(Math.max(176, room));
	const subject = $derived(pointed ?? session.chosenHead ?? named[0]);

	const partAt = ([row, layer]: Cell): Part =>
		row < heads ? { site: 'z', layer, head: row } : { site: row === heads ? 'attn_out' : 'mlp_out', layer };
	const effectOf = ({ site, layer, head = 0 }: Part): PartEffect | undefined =>
		sweeps.maps[site as SweptPart].cells?.[layer]?.[head];

	/** As `[row][layer]`. */
	const names = $derived(
		range(heads + 2).map((row) => range(layers).map((layer) => partLabel(partAt([row, layer]))))
	);

	const effects = $derived.by((): HeatmapChart => {
		const found = range(layers).map((layer) => range(heads + 2).map((row) => effectOf(partAt([row, layer]))));
		const map = headMap(
			found.map((layer) => layer.map((effect) => effect?.value)),
			{ scale: SCALES.head, unit: 'Effect on the gap, in log-odds', spacing: 'spread' }
		);
		return {
			...map,
			rows: map.rows.toSpliced(heads, 2, 'all heads', 'MLP'),
			apart: { from: heads, label: 'for a whole layer', scale: SCALES.layer },
			isEstimate: (row, layer) => !found[layer][row]?.exact,
			describe(row, layer) {
				const effect = found[layer][row];
				const reading =
					effect && `, ${effect.exact ? 'effect' : 'estimated effect'} ${signed(effect.value, 3)}`;
				return names[row][layer] + (reading ?? '');
			}
		};
	});
	const hasEstimates = (): boolean =>
		effects.values.some((line, row) => line.some((_, layer) => effects.isEstimate!(row, layer)));
	const callouts = $derived(headCallouts(named));

	// Apart from the cells, so that a click does not redraw them all.
	const marks = $derived(
		new Map(
			draft.interventions.map((item) => {
				// A head's pattern is drawn on the head, and a neuron on its MLP.
				const part: Part =
					item.site === 'pattern'
						? { ...item, site: 'z' }
						: item.site === 'mlp_post'
							? { site: 'mlp_out', layer: item.layer }
							: item;
				return [partLabel(part), session.isMasked(part) ? 'cross' : 'wave'] as const;
			})
		)
	);

	const attention = new Query({
		name: 'attention',
		priority: PRIORITY.view,
		engine: () => session.engine,
		request: () =>
			subject?.site === 'z' ? attentionRequest(session.experiment, subject as Head) : undefined,
		active: () => shown && session.engine.live
	});
	const swapped = $derived(forText ? swappedIn(forText.prompts, 0) : []);
	const tokens = $derived(forText?.prompts[0] ?? []);
	// Without a mask this is −1: the last token.
	const asking = $derived(tokens.findIndex(({ role }) => role === 'mask'));
	const words = $derived(toWords(tokens, attention.value?.after[0].at(asking) ?? [], swapped));

	const markOf = (row: number, layer: number): CellMark | undefined => marks.get(names[row][layer]);
	const outlined = (row: number, layer: number): boolean =>
		(layer === subject?.layer && row === subject.head) || !!markOf(row, layer);

	for (const [site, { exact }] of Object.entries(untrack(() => sweeps.maps)))
		exact.follow(() => {
			const part = pointed ?? session.chosenHead;
			return shown && part?.site === site && effectOf(part) ? [part.layer, part.head ?? 0] : undefined;
		});

	function toggle(cell: Cell): void {
		const part = partAt(cell);
		if (part.site === 'z') session.chosenHead = part as Head;
		onpart?.(part);
		sweeps.maps[part.site as SweptPart].exact.pick([part.layer, part.head ?? 0]);
		session.toggle(part);
	}
</script>

{#if shown && layers === 0}
	<Waiting {session} />
{:else if shown}
	<p class="soft">
		Words pass through {layers} layers of {heads} <b class="ink">heads</b>, which
		{encoder ? 'look at all the words' : 'look back at earlier words'}.
		<b class="ink">Click a head to mask it</b>, which switches it off.
	</p>
	<div class="map" bind:clientHeight={room}>
		<div>
			<ModelDiagram
				chart={{ ...effects, callouts, markOf, outlined }}
				{height}
				words={abridge(words, Math.floor((height - 22) / 12)).map((word) => ({
					...word,
					colour: word.swapped ? GROUP_COLOURS[0] : word.role === 'mask' ? 'var(--ink)' : undefined
				}))}
				answers={draft.answers.map((answer) => answer.trim())}
				ontoggle={toggle}
				onpoint={(cell) => (pointed = cell && partAt(cell))}
			/>
		</div>
	</div>
	<div class="reading small">
		<p>
			{#if !sweeps.maps.z.cells && !pointed}
				<span class="soft">
					{#if !session.engine.running}The colours need the model.{:else if forText}Working out what each head
						does to the gap…{/if}
				</span>
			{:else if subject}
				<HeadReading {session} part={subject} effect={effectOf(subject)} words={attention.value && words} />
			{/if}
		</p>
		<span class="key soft">
			<Legend scale={SCALES.head} low="Masking lowers" high="raises the gap" />
			{#if !plain}<span>Full colour is ±0.2; for a whole layer, ±1</span>{/if}
		</span>
	</div>
	<MaskControls {session} {sweeps} {plain}>
		{#if sweeps.maps.z.cells}
			<TableButton
				title={TITLE}
				table={() => tableOf(effects)}
				note="By {wayOf(method, labels)}. ≈ marks an estimate."
			/>
			<CompareButton {session} cells={sweeps.maps.z.cells} scale={SCALES.head} />
			<FigureButton
				{session}
				figure={() => ({
					name: 'heads',
					title: TITLE,
					chart: { ...effects, callouts },
					legend: `Each part is masked alone in the untouched model, by ${wayOf(method, labels)}.${hasEstimates() ? ` ${ESTIMATES_NOTE}` : ''}`
				})}
			/>
		{/if}
	</MaskControls>
{/if}

<style>
	/* The map follows the height of its box, so it must not hold the box open. */
	.map {
		position: relative;
		flex: 1;
		min-height: 176px;
	}
	.map > div {
		position: absolute;
		inset: 0;
	}
	.reading {
		display: flex;
		flex-wrap: wrap;
		gap: 4px 28px;
		min-height: 35px;
		container-type: inline-size;
	}
	.reading p {
		flex: 1 1 300px;
	}
	.key {
		display: grid;
		justify-items: end;
		margin-left: auto;
	}
</style>
