<script lang="ts">
	import { range } from 'd3';
	import { partLabel, type Part } from '../../experiment/part';
	import { changeScale, GROUP_COLOURS, type ColourScale } from '../../viz/colour';
	import { signed } from '../../viz/format';
	import Legend from '../../viz/Legend.svelte';
	import ModelMap, { type MapCell } from '../../viz/ModelMap.svelte';
	import type { Table } from '../../viz/table';
	import TableButton from '../controls/TableButton.svelte';
	import Waiting from '../controls/Waiting.svelte';
	import { swappedIn } from '../interventions/anchor';
	import type { Playground } from '../state/playground.svelte';
	import { PRIORITY, Query } from '../state/query.svelte';
	import { attentionRequest, type Head } from '../state/requests';
	import type { Effect } from '../state/effect-map.svelte';
	import type { Sweeps } from '../state/sweeps.svelte';
	import FigureButton from './FigureButton.svelte';
	import { headsFigure } from './figures';
	import HeadReading from './HeadReading.svelte';
	import MaskControls, { wayOf } from './MaskControls.svelte';
	import { abridge, toWords } from './words';

	const {
		playground,
		sweeps,
		named,
		shown
	}: { playground: Playground; sweeps: Sweeps; named: Head[]; shown: boolean } = $props();
	const { draft, forText, method, encoder, labels } = $derived(playground);
	const { layers, heads } = $derived(playground.engine.shape);

	// A whole layer moves the gap several times as far as a head, and would drown the heads on their scale.
	const SCALES = { head: changeScale(0.2), layer: changeScale(1) };
	const scaleOf = (part?: Part): ColourScale =>
		part && part.head === undefined ? SCALES.layer : SCALES.head;
	let room = $state(0);
	let pointed = $state.raw<Part>();
	const height = $derived(Math.max(226, room));
	const subject = $derived(pointed ?? playground.chosenHead ?? named[0]);

	const partAt = ([layer, row]: number[]): Part =>
		row < heads ? { site: 'z', layer, head: row } : { site: row === heads ? 'attn_out' : 'mlp_out', layer };
	const effectOf = ({ site, layer, head = 0 }: Part): Effect | undefined =>
		sweeps.maps[site as keyof Sweeps['maps']].cells?.[layer]?.[head];

	function cellOf(part: Part): MapCell {
		const effect = effectOf(part);
		const reading = effect
			? `, ${effect.exact ? 'effect' : 'estimated effect'} ${signed(effect.value, 3)}`
			: '';
		return {
			name: partLabel(part) + reading,
			value: effect?.value,
			scale: scaleOf(part),
			exact: effect?.exact ?? false
		};
	}
	const cells = $derived(
		range(layers).map((layer) => range(heads + 2).map((row) => cellOf(partAt([layer, row]))))
	);

	// Apart from the cells, so that a click does not redraw them all.
	const states = $derived(
		new Map(
			draft.interventions.map((item) => {
				// A head's pattern is drawn on the head.
				const part: Part = item.site === 'pattern' ? { ...item, site: 'z' } : item;
				return [partLabel(part), playground.isMasked(part) ? 'masked' : 'changed'] as const;
			})
		)
	);

	const attention = new Query({
		name: 'attention',
		priority: PRIORITY.view,
		engine: () => playground.engine,
		request: () =>
			subject?.site === 'z' ? attentionRequest(playground.experiment, subject as Head) : undefined,
		active: () => shown && playground.engine.live,
		remember: 4
	});
	const swapped = $derived(forText ? swappedIn(forText.prompts, 0) : []);
	const tokens = $derived(forText?.prompts[0] ?? []);
	// Without a mask this is −1: the last token.
	const asking = $derived(tokens.findIndex(({ role }) => role === 'mask'));
	const words = $derived(toWords(tokens, attention.value?.after[0].at(asking) ?? [], swapped));

	function table(): Table {
		const write = ({ value, exact }: MapCell): string =>
			value === undefined ? '' : `${exact ? '' : '≈ '}${signed(value, 3)}`;
		return {
			columns: ['Layer', ...range(heads).map((head) => `Head ${head}`), 'All heads', 'MLP'],
			rows: cells.map((column, layer) => [String(layer), ...column.map(write)])
		};
	}

	function toggle(place: number[]): void {
		const part = partAt(place);
		if (part.site === 'z') playground.chosenHead = part as Head;
		playground.toggle(part);
	}
</script>

{#if shown && layers === 0}
	<Waiting {playground} />
{:else if shown}
	<p class="soft">
		Words pass through {layers} layers to become an answer. Each layer has {heads} <b class="ink">heads</b>,
		the cells below, which {encoder ? 'look at all the words' : 'look back at earlier words'} and pass on what they
		find.
		<b class="ink">Click a head to mask it</b>, which switches it off.
	</p>
	<div class="map" bind:clientHeight={room}>
		<div>
			<ModelMap
				{cells}
				stateOf={(place) => states.get(partLabel(partAt(place)))}
				{height}
				extraRows={['all heads', 'MLP']}
				words={abridge(words, Math.floor((height - 22) / 12)).map((word) => ({
					...word,
					colour: word.swapped ? GROUP_COLOURS[0] : word.role === 'mask' ? 'var(--ink)' : undefined
				}))}
				answers={draft.answers.map((answer) => answer.trim())}
				callouts={named.map(({ layer, head }) => [layer, head])}
				spotlight={subject?.head === undefined ? undefined : [subject.layer, subject.head]}
				ontoggle={toggle}
				onpoint={(place) => (pointed = place && partAt(place))}
			/>
		</div>
	</div>
	<div class="reading small">
		<p>
			{#if !sweeps.maps.z.cells && !pointed}
				<span class="soft">
					{#if !playground.engine.running}The colours need the model.{:else if forText}Working out what each
						head does to the gap…{/if}
				</span>
			{:else if subject}
				<HeadReading
					{playground}
					part={subject}
					effect={effectOf(subject)}
					words={attention.value && words}
				/>
			{/if}
		</p>
		<span class="key soft">
			<Legend scale={SCALES.head} low="Masking lowers" high="raises the gap" />
			<span>Full colour is ±0.2; for a whole layer, ±1</span>
		</span>
	</div>
	<MaskControls {playground} {sweeps}>
		{#if sweeps.maps.z.cells}
			<TableButton
				title="How far masking each part moves the gap"
				{table}
				note="By {wayOf(method, labels)}. ≈ marks an estimate."
			/>
			<FigureButton
				{playground}
				figure={() => headsFigure(playground, sweeps.maps.z.cells!, SCALES.head, wayOf(method, labels))}
			/>
		{/if}
	</MaskControls>
{/if}

<style>
	.ink {
		color: var(--ink);
	}
	/* The map follows the height of its box, so it must not hold the box open. */
	.map {
		position: relative;
		flex: 1;
		min-height: 226px;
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
