<script lang="ts">
	import { headOf, ROUTE_LEGEND, routeChart } from '$lib/app/route/route-chart';
	import { noWordNote, quotedPlace, routeInWords } from '$lib/app/route/route-sentence';
	import type { Head } from '$lib/app/session/requests';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import TableButton from '$lib/app/ui/widgets/TableButton.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import type { Part } from '$lib/experiment/part';
	import { signed } from '$lib/format/numbers';
	import { gapOf } from '$lib/probes/gap';
	import { toleranceFor, type Move } from '$lib/probes/trace/follow';
	import { keyOf, tableOf } from '$lib/viz/chart';
	import ChartView from '$lib/viz/ChartView.svelte';
	import { keyHeight } from '$lib/viz/parts/key';
	import { movesTable, type RiverChart } from '$lib/viz/river/river';
	import { cutsOf, isCut, testSentence, withoutCuts } from '../../route-test';
	import FigureButton, { interventionsOf } from './FigureButton.svelte';
	import type { Routes } from './routes.svelte';

	interface Props {
		session: Session;
		routes: Routes;
		shown: boolean;
		onpart: (part: Part) => void;
		/** Leaves out the settings that a newcomer does not need. */
		plain?: boolean;
	}

	const { session, routes, shown, onpart, plain = false }: Props = $props();
	const { draft, labels, encoder, comparison, engine } = $derived(session);
	const { drawn, now, test, beforeTest } = $derived(routes);

	const TITLE = 'Where the gap is in each layer';
	let bridges = $state<RiverChart['bridges']>('heads');
	let box = $state({ width: 0, height: 0 });
	let pointed = $state.raw<Move>();

	const partOf = ({ layer, head }: Move): Head => ({ site: 'z', layer, head });
	const chart = $derived.by(() => {
		if (!drawn) return undefined;
		const { route, untouched } = drawn;
		const river = routeChart(route, { groups: labels, answers: draft.answers, untouched });
		const cutting = draft.interventions.some(({ keys }) => keys);
		const offOf = (move: Move): 'head' | 'edge' | undefined => {
			if (session.isMasked(partOf(move))) return 'head';
			return cutting && isCut(draft.interventions, cutsOf(route, move)) ? 'edge' : undefined;
		};
		return {
			...river,
			bridges,
			moves: river.moves.map((move) => ({ ...move, off: offOf(move.source) })),
			// An outdated picture keeps its shape, but not its number.
			mouth: now.value ? river.mouth : { ...river.mouth, text: ['gap', '……'] }
		};
	});
	const sentence = $derived(now.value ? routeInWords(now.value, { chat: draft.chat, encoder }) : '');
	const note = $derived(now.value ? noWordNote(now.value) : '');
	const addsUp = $derived(
		now.done && now.value && Math.abs(now.value.leftOver) <= toleranceFor(now.value.gap)
	);
	const adding = $derived.by(() => {
		if (!now.value) return '';
		const left = `${Math.abs(now.value.leftOver).toFixed(3)} left over`;
		if (!now.done) return `Sharpening: ${left}`;
		return addsUp ? `Adds up, with ${left}` : `Does not add up: ${left}`;
	});
	const tested = $derived(
		test && beforeTest.done && beforeTest.value && comparison.value
			? testSentence(test, beforeTest.value, gapOf(comparison.value.after), now.done ? now.value : undefined)
			: undefined
	);

	function toggle(index: number): void {
		const move = chart!.moves[index].source;
		session.chosenHead = partOf(move);
		if (bridges === 'heads') return session.toggle(partOf(move));
		const [{ interventions }, cuts] = [draft, cutsOf(drawn!.route, move)];
		const others = withoutCuts(interventions, cuts);
		session.edit({ interventions: isCut(interventions, cuts) ? others : [...others, ...cuts] });
	}

	function point(index?: number): void {
		pointed = index === undefined ? undefined : chart?.moves[index].source;
		if (pointed) onpart(partOf(pointed));
	}
</script>

{#if shown && drawn && chart}
	<div class="sentence">
		{#if now.done && now.value}
			<p class="finding">{sentence}</p>
		{:else if engine.running && !now.error}
			<p class="finding soft">Following the gap through the model…</p>
		{:else if now.error}
			<Waiting {session} error={now.error} />
		{:else}
			<p class="finding soft">
				Drawing the route under your changes needs the model, which is not running yet.
			</p>
		{/if}
	</div>
	<div
		class={['river', { outdated: !now.value }]}
		bind:clientWidth={box.width}
		bind:clientHeight={box.height}
	>
		<div>
			<ChartView
				{chart}
				keyed
				height={Math.max(150, box.height - keyHeight(keyOf(chart), box.width))}
				name="Bridges"
				onbridge={toggle}
				onbridgepoint={point}
			/>
		</div>
	</div>
	<div class="foot small">
		<p role="status" aria-label="Reading">
			{#if pointed && now.value?.moves.includes(pointed)}
				{const [from, to] = $derived(
					[pointed.from, pointed.to].map((i) => quotedPlace(now.value!.places[i]))
				)}
				<b>{headOf(pointed)}</b> is head {pointed.head} of layer {pointed.layer}. It moves {signed(
					pointed.share
				)}
				of the gap from {from} to {to}, and carries {signed(now.value.heads[pointed.layer][pointed.head])} in all.
			{:else if tested}
				{tested}
			{:else}
				<span class="soft">
					{#if note}{note}{:else}A band is one word’s share of the gap, and <b class="ink">heads</b> carry shares
						from word to word.{/if}
					<b class="ink">Click a head’s name to test it.</b>
				</span>
			{/if}
		</p>
		<div class="soft">
			{#if !plain || bridges === 'edges'}<select aria-label="What a click does" bind:value={bridges}>
					<option value="heads">A click masks the head</option>
					<option value="edges">A click cuts one edge</option>
				</select>{/if}
			<span class="row">
				{#if !plain || !addsUp}{adding}{/if}
				{#if now.value}
					<TableButton
						title={TITLE}
						table={() => tableOf(chart)}
						more={{ Moves: () => movesTable(chart) }}
						note="Shares of the gap, in log-odds."
					/>
					<FigureButton
						{session}
						figure={() => ({
							name: 'route',
							title: TITLE,
							chart,
							legend: [now.done && sentence, ROUTE_LEGEND, note, `${adding}.`, interventionsOf(session)]
								.filter(Boolean)
								.join(' ')
						})}
					/>
				{/if}
			</span>
		</div>
	</div>
{:else if shown && engine.running && session.forText && !now.error}
	<p class="finding soft">Following the gap through the model…</p>
{:else if shown}
	<Waiting {session} error={now.error} />
{/if}

<style>
	.sentence {
		min-height: 36px;
	}
	.finding {
		max-width: none;
		font-size: 14.5px;
		line-height: 1.25;
	}
	/* The river follows the height of its box, so it must not hold the box open. */
	.river {
		position: relative;
		flex: 1;
		min-height: 172px;
		transition: opacity var(--move);
	}
	.river > div {
		position: absolute;
		inset: 0;
	}
	.outdated :global(.flowing) {
		opacity: 0.35;
	}
	.foot {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 2px 20px;
	}
	.foot p {
		flex: 1 1 300px;
		min-height: 35px;
	}
	.foot > div {
		display: grid;
		justify-items: end;
		min-width: 270px;
		margin-left: auto;
	}
	select {
		border-color: transparent;
		field-sizing: content;
	}
	@media (pointer: fine) {
		select {
			height: 20px;
		}
	}
	@media (max-width: 999px) {
		.river {
			min-height: 300px;
		}
	}
</style>
