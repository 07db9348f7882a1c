<!-- What one head, MLP or neuron does in the case on screen. Every row is measured in the untouched model. -->
<script lang="ts">
	import { sort } from 'd3';
	import { untrack } from 'svelte';
	import { MARK_NAMES } from '$lib/app/route/route-chart';
	import { LITTLE_GAP } from '$lib/app/route/route-sentence';
	import { attentionRequest, withInterventions, type Head } from '$lib/app/session/requests';
	import PriceCard from '$lib/app/ui/price/PriceCard.svelte';
	import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { partLabel, type Part } from '$lib/experiment/part';
	import { bare, signed, wholePercent } from '$lib/format/numbers';
	import { ratioAsChange } from '$lib/format/ratio';
	import type { ProbeName, RequestOf } from '$lib/probes';
	import { gapOf } from '$lib/probes/gap';
	import { missOf, ONLY_ATTRIBUTION, shareOf } from '../../../route-test';
	import { PairPrice } from '../../output/pair-price.svelte';
	import { wayOf } from '../MaskControls.svelte';
	import Looks from './Looks.svelte';
	import NeuronRows from './NeuronRows.svelte';
	import PartPicker from './PartPicker.svelte';

	interface Props {
		session: Session;
		/** The part that it opens on. */
		part: Part;
		route: Query<'route'>;
		onclose: () => void;
	}

	const { session, part: first, route, onclose }: Props = $props();
	const { labels, untouched, method, encoder } = $derived(session);

	let part = $state.raw(untrack(() => first));
	const mask = $derived(session.maskOf(part));
	const isNeuron = $derived(part.neuron !== undefined);

	const ask = <N extends ProbeName>(name: N, request: () => RequestOf<N> | undefined): Query<N> =>
		new Query({
			name,
			priority: PRIORITY.pair,
			engine: () => session.engine,
			request: () => (session.awaiting ? undefined : request()),
			active: () => session.engine.live
		});
	const masked = ask('compare', () => withInterventions(untouched, [mask]));
	const attention = ask('attention', () =>
		part.site === 'z' ? attentionRequest(untouched, part as Head) : undefined
	);
	const pushes = ask('pushes', () => ({ experiment: untouched, mask }));
	const neuron = ask('neuronWords', () => (isNeuron ? { experiment: untouched, part } : undefined));
	const price = untrack(
		() => new PairPrice(session, true, { interventions: () => [mask], comparison: masked })
	);

	const what = $derived.by(() => {
		if (isNeuron) return 'A neuron is one of the many small detectors in an MLP.';
		if (part.site === 'mlp_out')
			return 'An MLP looks at no other word. It works on each by itself, adding what the model has learned.';
		if (part.site === 'attn_out') return 'These are all the heads of one layer together.';
		return `A head copies from ${encoder ? 'other' : 'earlier'} words to the one that it works on.`;
	});
</script>

<Dialog title="What does {partLabel(part)} do?" wide {onclose}>
	<PartPicker bind:part shape={session.engine.shape} neurons={session.engine.loaded?.architecture.dMlp} />
	<p class="soft">{what} All below is measured in the untouched model.</p>
	<dl>
		{#if part.site === 'z'}
			<dt>Where it looks</dt>
			<dd>
				{#if attention.value}<Looks {session} attention={attention.value} />{:else}<Waiting
						{session}
						error={attention.error}
					/>{/if}
			</dd>
		{:else if isNeuron}
			<NeuronRows {session} words={neuron} />
		{/if}
		<dt>What it pushes</dt>
		<dd>
			{#each pushes.value ?? [] as { up, down }, group (group)}
				<p>
					<b class="group-{group}">{labels[group]}</b>
					{#each sort([...up, ...down], ({ ratio }) => -ratio) as { text, ratio }, i (i)}
						<span class={['push-word', ratio > 1 ? 'up' : 'down']}>
							{text === ' ' ? '(space)' : MARK_NAMES.has(text) ? `(${MARK_NAMES.get(text)})` : bare(text)}
							<span class="small">{ratioAsChange(ratio)}</span>
						</span>
					{:else}
						<span class="soft">No likely word changes by 3%.</span>
					{/each}
				</p>
			{:else}
				<Waiting {session} error={pushes.error} />
			{/each}
			{#if pushes.value}
				<p class="small soft">
					The chance that a word, or the start of one, {encoder ? 'fills the blank' : 'comes next'}: with this
					part, against masked.
				</p>
			{/if}
		</dd>
		{#if !isNeuron}
			<dt>Its share</dt>
			<dd>
				{#if route.done && route.value}
					{const share = $derived(shareOf(route.value, part))}
					{const portion = $derived(share / route.value.gap)}
					<b>{signed(share)}</b> of the gap of {signed(route.value.gap)} passes through it{#if Math.abs(route.value.gap) >= LITTLE_GAP && Math.abs(portion) >= 0.01},
						{portion > 0 ? `or ${wholePercent(portion)}` : 'which works against that gap'}{/if}.
				{:else}
					<Waiting {session} error={route.error} />
				{/if}
			</dd>
		{/if}
		<dt>Its exact effect</dt>
		<dd>
			{#if masked.value}
				Masking it alone, by {isNeuron ? 'zeroing' : wayOf(method, labels)}, takes the gap from {signed(
					gapOf(masked.value.before)
				)} to
				<b>{signed(gapOf(masked.value.after))}</b>.
				{const change = $derived(gapOf(masked.value.after) - gapOf(masked.value.before))}
				{#if !isNeuron && route.done && route.value && missOf(shareOf(route.value, part), change)}
					<span class="soft">{ONLY_ATTRIBUTION}</span>
				{/if}
			{:else}
				<Waiting {session} error={masked.error} />
			{/if}
		</dd>
		{#if masked.value}
			<dt>What else needs it</dt>
			<dd><PriceCard lines={price.lines} busy={price.waiting} /></dd>
		{/if}
	</dl>
	<form method="dialog" class="row">
		<label>
			<input type="checkbox" checked={session.isMasked(part)} onchange={() => session.toggle(part)} /> Masked on
			the page
		</label>
		<button class="primary push">Done</button>
	</form>
</Dialog>

<style>
	dl {
		display: grid;
		grid-template-columns: 120px minmax(0, 1fr);
		gap: 12px 16px;
		margin: 0;
		:global(dt) {
			font-weight: 600;
		}
		@media (max-width: 560px) {
			grid-template-columns: minmax(0, 1fr);
			gap: 6px;
		}
	}
	dd p {
		display: flex;
		flex-wrap: wrap;
		align-items: baseline;
		gap: 2px 4px;
		margin-bottom: 4px;
	}
	.push-word {
		padding: 0 6px;
		border-radius: 6px;
		background: color-mix(in srgb, var(--tint) 14%, var(--panel));
	}
	.up {
		--tint: var(--up);
	}
	.down {
		--tint: var(--down);
	}
</style>
