<script lang="ts">
	import { range } from 'd3';
	import { swappedIn } from '$lib/app/session/anchor';
	import { attentionRequest, type Head } from '$lib/app/session/requests';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { partLabel, type Part } from '$lib/experiment/part';
	import { signed } from '$lib/format/numbers';
	import { changeScale, GROUP_COLOURS, type ColourScale } from '$lib/viz/colour';
	import Legend from '$lib/viz/Legend.svelte';
	import ModelMap, { type MapCell } from '$lib/viz/ModelMap.svelte';
	import type { Table } from '$lib/viz/table';
	import type { Effect } from './effect-map.svelte';
	import FigureButton from './FigureButton.svelte';
	import { headsFigure } from './figures';
	import HeadReading from './HeadReading.svelte';
	import MaskControls, { wayOf } from './MaskControls.svelte';
	import type { Sweeps } from './sweeps.svelte';
	import { abridge, toWords } from './words';

	const {
		session,
		sweeps,
		named,
		shown
	}: { session: Session; sweeps: Sweeps; named: Head[]; shown: boolean } = $props();
	const { draft, forText, method, encoder, labels } = $derived(session);
	const { layers, heads } = $derived(session.engine.shape);

	// A whole layer moves the gap several times as far as a head, and would drown the heads on their scale.
	const SCALES = { head: changeScale(0.2), layer: changeScale(1) };
	const scaleOf = (part?: Part): ColourScale =>
		part && part.head === undefined ? SCALES.layer : SCALES.head;
	let room = $state(0);
	let pointed = $state.raw<Part>();
	const height = $derived(Math.max(226, room));
	const subject = $derived(pointed ?? session.chosenHead ?? named[0]);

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
				return [partLabel(part), session.isMasked(part) ? 'masked' : 'changed'] as const;
			})
		)
	);

	const attention = new Query({
		name: 'attention',
		priority: PRIORITY.view,
		engine: () => session.engine,
		request: () =>
			subject?.site === 'z' ? attentionRequest(session.experiment, subject as Head) : undefined,
		active: () => shown && session.engine.live,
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
		if (part.site === 'z') session.chosenHead = part as Head;
		session.toggle(part);
	}
</script>

{#if shown && layers === 0}
	<Waiting {session} />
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
					{#if !session.engine.running}The colours need the model.{:else if forText}Working out what each head
						does to the gap…{/if}
				</span>
			{:else if subject}
				<HeadReading {session} part={subject} effect={effectOf(subject)} words={attention.value && words} />
			{/if}
		</p>
		<span class="key soft">
			<Legend scale={SCALES.head} low="Masking lowers" high="raises the gap" />
			<span>Full colour is ±0.2; for a whole layer, ±1</span>
		</span>
	</div>
	<MaskControls {session} {sweeps}>
		{#if sweeps.maps.z.cells}
			<TableButton
				title="How far masking each part moves the gap"
				{table}
				note="By {wayOf(method, labels)}. ≈ marks an estimate."
			/>
			<FigureButton
				{session}
				figure={() => headsFigure(session, sweeps.maps.z.cells!, SCALES.head, wayOf(method, labels))}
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
