<script lang="ts">
	import { range } from 'd3';
	import { attentionRequest, withInterventions, type Head } from '$lib/app/session/requests';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import Tabs from '$lib/app/ui/widgets/Tabs.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { partLabel, samePart } from '$lib/experiment/part';
	import { clip, percent, signed } from '$lib/format/numbers';
	import { gapOf } from '$lib/probes/gap';
	import { tableOf } from '$lib/viz/chart';
	import { changeScale, colourScale, GROUP_COLOURS, type ColourScale } from '$lib/viz/colour';
	import type { HeatmapChart } from '$lib/viz/heatmap/heatmap';
	import HeatmapReader from '$lib/viz/HeatmapReader.svelte';
	import Legend from '$lib/viz/Legend.svelte';
	import { lookersOf, markedOf } from '../../lookers';
	import { changeGrid, differenceGrid, ownGrid, type Grid } from './attention-maps';

	interface Props {
		session: Session;
		head: Head;
		named: Head[];
		/** Whether `named` were chosen by running every head. */
		certain: boolean;
		shown: boolean;
	}

	const { session, head, named, certain, shown }: Props = $props();
	const { draft, labels, changed, encoder } = $derived(session);
	const { layers, heads } = $derived(session.engine.shape);

	const MODES = { each: 'Each prompt', difference: 'Their difference', change: 'Effect of your changes' };
	const LIMIT = 0.25;
	let mode = $state<keyof typeof MODES>('each');

	$effect(() =>
		shown
			? session.offer(() => ({ view: 'attention', head: { layer: head.layer, head: head.head } }))
			: undefined
	);

	const request = $derived(attentionRequest(session.experiment, head));
	const attention = new Query({
		name: 'attention',
		priority: PRIORITY.view,
		engine: () => session.engine,
		request: () => request,
		active: () => shown && session.engine.live
	});

	const masked = new Query({
		name: 'compare',
		priority: PRIORITY.view,
		engine: () => session.engine,
		request: () => withInterventions(session.untouched, [session.maskOf(head)]),
		active: () => shown && session.engine.live
	});
	// That probe reads plain text from its last word, which is not where a chat's or an encoder's answer is made.
	const marked = $derived(draft.chat || encoder ? undefined : markedOf(draft));
	const looks = new Query({
		name: 'wordAttention',
		priority: PRIORITY.estimate,
		engine: () => session.engine,
		request: () => marked,
		active: () => shown && session.engine.live
	});

	const maps = $derived.by((): { title: string; grid: Grid; scale: ColourScale; ends: string[] }[] => {
		const result = attention.value;
		if (!result) return [];
		if (mode === 'difference') {
			const scale = colourScale(LIMIT, GROUP_COLOURS[0], GROUP_COLOURS[1], 'sqrt');
			const ends = [labels[1], labels[0]].map((label) => `${100 * LIMIT} points more for ${label}`);
			return [
				{ title: `${labels[0]} minus ${labels[1]}`, grid: differenceGrid(result, encoder), scale, ends }
			];
		}
		return labels.map((title, group) =>
			mode === 'each'
				? {
						title,
						grid: ownGrid(result, group),
						scale: colourScale(1, GROUP_COLOURS[group], undefined, 'sqrt'),
						ends: ['0', '100%']
					}
				: {
						title,
						grid: changeGrid(result, group),
						scale: changeScale(LIMIT, 'sqrt'),
						ends: [`−${100 * LIMIT}`, `+${100 * LIMIT} points`]
					}
		);
	});

	const write = (value: number): string => (mode === 'each' ? percent(value) : signed(100 * value, 1));
	const unit = $derived(mode === 'each' ? 'of its attention' : 'percentage points');

	function reading({ labels, values }: Grid, query: number, key: number): string {
		const value = values[query][key];
		if (key > query && !encoder) return 'A token cannot look at later ones.';
		if (value === undefined) return 'Only one prompt has this token.';
		return `“${labels[query]}” looking at “${labels[key]}”: ${write(value)} ${unit}.`;
	}

	const chartOf = (grid: Grid, scale: ColourScale): HeatmapChart => ({
		kind: 'heatmap',
		values: grid.values,
		rows: grid.labels,
		columns: grid.labels,
		corner: 'Token',
		scale,
		unit,
		format: write,
		spacing: 'square',
		describe: (query, key) => reading(grid, query, key)
	});
	const choose = (changes: Partial<Head>): Head => (session.chosenHead = { ...head, ...changes });
</script>

{#snippet pick(each: Head)}
	<button
		class={{ primary: samePart(each, head) }}
		aria-label="Show {partLabel(each)}"
		onclick={() => choose({ layer: each.layer, head: each.head })}
	>
		{partLabel(each)}
	</button>
{/snippet}

{#if shown}
	<div class="row">
		{#each [['Layer', 'layer', layers], ['Head', 'head', heads]] as const as [name, field, count] (field)}
			<label>
				{name}
				<select
					value={head[field]}
					onchange={(event) => choose({ [field]: Number(event.currentTarget.value) })}
				>
					{#each range(count) as i (i)}<option value={i}>{i}</option>{/each}
				</select>
			</label>
		{/each}
		<label>
			<input type="checkbox" checked={session.isMasked(head)} onchange={() => session.toggle(choose({}))} /> Masked
		</label>
		<span class="row small soft push">
			{#if named.length > 0}{certain ? 'Narrow' : 'Likely to narrow'} the gap most{/if}
			{#each named as each (partLabel(each))}{@render pick(each)}{/each}
		</span>
	</div>
	<div class="row">
		<Tabs name="Attention" tabs={MODES} bind:value={mode} />
		{#if marked && looks.value}
			<span class="row small soft push" title="From the last word, in the untouched model">
				Looks most at “{clip(marked[0].text.slice(...marked[0].group), 16)}”
				{@render pick(lookersOf(looks.value[0])[0])}
			</span>
		{/if}
	</div>
	<p class="soft">
		Each row shows where one token looks{encoder ? ', in both directions' : ' back to'}.
		{#if mode === 'difference'}
			A token that one prompt lacks shows as –.
		{:else if mode === 'each'}
			A head with nothing to find rests on {encoder ? 'full stops and markers' : 'the first token'}.
		{:else if request.experiment.interventions.length === 0}
			<b>
				{changed
					? `None of your changes comes before ${partLabel(head)}, so nothing differs here.`
					: 'You have changed nothing yet.'}
			</b>
		{/if}
	</p>
	{#if attention.value}
		<div class="maps">
			{#each maps as { title, grid, scale, ends }, i (i)}
				{const name = $derived(`Attention of ${partLabel(head)}: ${title}`)}
				{const chart = $derived(chartOf(grid, scale))}
				<figure>
					<figcaption class="row">
						<b class={[maps.length > 1 && `group-${i}`]}>{title}</b>
						<Legend {scale} low={ends[0]} high={ends[1]} />
						<TableButton
							title={name}
							table={() => tableOf(chart)}
							note="Where each row’s token looks, in {mode === 'each' ? 'shares ' : ''}{unit}."
						/>
					</figcaption>
					<HeatmapReader
						{name}
						{chart}
						height={354}
						hint={i === 0 ? 'Point at a cell, or use the arrow keys, to read it.' : ''}
					/>
				</figure>
			{/each}
		</div>
	{:else}
		<Waiting {session} error={attention.error} />
	{/if}
	<p class="note">
		Where a head looks does not show whether it matters.
		{#if masked.value}
			{const { before, after } = $derived(masked.value)}
			Masking {partLabel(head)} alone takes the gap from {signed(gapOf(before))} to
			<b>{signed(gapOf(after))}</b>.
		{/if}
		{#if session.isMasked(head)}
			<span class="soft">
				Masking a head leaves its own pattern as it was: it still looks, but passes nothing on.
			</span>
		{/if}
	</p>
{/if}

<style>
	.maps {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 330px), 1fr));
		gap: 16px;
	}
	figure {
		min-width: 0;
	}
	figcaption {
		margin: 0 0 4px 68px;
	}
	.note {
		margin-top: auto;
	}
</style>
