<script lang="ts" module>
	import { GROUPS, type Draft } from '$lib/app/session/draft';

	export function wayOf({ kind, into }: Draft['method'], labels: string[]): string {
		const group = GROUPS.indexOf(into);
		return {
			zero: 'zeroing',
			mean: 'averaging',
			patch: `patching ${labels[1 - group]} into ${labels[group]}`
		}[kind];
	}
</script>

<script lang="ts">
	import type { Snippet } from 'svelte';
	import { NAMED_HEADS } from '$lib/app/session/requests';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { counted } from '$lib/format/numbers';
	import { gapOf } from '$lib/probes/gap';
	import MeasureAll from './MeasureAll.svelte';
	import type { Sweeps } from './sweeps.svelte';
	import { narrowingMasks } from './top-heads';

	interface Props {
		session: Session;
		sweeps: Sweeps;
		/** Leaves out the way of masking while it is the usual one. */
		plain: boolean;
		/** At the end of the row. */
		children: Snippet;
	}

	const { session, sweeps, plain, children }: Props = $props();
	const { draft, labels, engine, method } = $derived(session);
	const cells = $derived(Object.values(sweeps.maps).flatMap((map) => map.cells?.flat() ?? []));

	const MAX_HEADS = 12;
	const masks = $derived(
		draft.interventions.filter((item) => item.head !== undefined && session.isMask(item))
	);
	const max = $derived(Math.min(engine.recording ? NAMED_HEADS : MAX_HEADS, sweeps.ranking.length));
	/** What the slider last made of the draft, and how many heads it had been asked for. */
	let made = $state.raw<{ draft: Draft; count: number }>();
	let moving = $state.raw<{ count: number; stop: AbortController }>();
	const fromSlider = $derived(moving !== undefined || made?.draft === draft);
	const fellShort = $derived(!moving && fromSlider && made!.count > masks.length);
	const isTop = $derived(
		fromSlider ||
			(masks.length <= sweeps.ranking.length &&
				sweeps.ranking.slice(0, masks.length).every((head) => session.isMasked(head)))
	);

	const METHODS: Draft['method'][] = [
		{ kind: 'zero', into: GROUPS[0] },
		{ kind: 'mean', into: GROUPS[0] },
		...GROUPS.map((into) => ({ kind: 'patch' as const, into }))
	];

	async function maskTop(count: number): Promise<void> {
		moving?.stop.abort();
		const stop = new AbortController();
		moving = { count, stop };
		const from = draft;
		const rest = from.interventions.filter((item) => !masks.includes(item));
		const top = await narrowingMasks(
			sweeps.ranking.map((head) => session.maskOf(head)),
			count,
			async (tried) => {
				// Whatever the user has done meanwhile wins.
				if (draft !== from) stop.abort();
				const result = await session.tryOut([...rest, ...tried], stop.signal);
				return result && gapOf(result.after);
			}
		);
		if (moving?.stop !== stop) return;
		moving = undefined;
		if (draft !== from) return;
		session.edit({ interventions: [...rest, ...top] }, 'top heads');
		made = { draft: session.draft, count };
	}
</script>

<div class="row">
	<label>
		<b>Mask the top</b>
		<input
			type="range"
			aria-label="Mask the top heads"
			min="0"
			max={max || MAX_HEADS}
			disabled={max === 0}
			value={moving?.count ?? masks.length}
			oninput={(event) => maskTop(event.currentTarget.valueAsNumber)}
		/>
	</label>
	<span class="count" aria-busy={moving !== undefined}>
		<b>{counted(masks.length, 'head')}</b>{#if !isTop && max > 0}<span class="soft">, not the top</span>{/if}
	</span>
	{#if !plain || method.kind !== 'zero'}<label class="soft small">
			by
			<select
				aria-label="Way of masking"
				value={METHODS.findIndex(({ kind, into }) => kind === method.kind && into === method.into)}
				onchange={(event) => session.setMethod(METHODS[Number(event.currentTarget.value)])}
			>
				{#each METHODS as each, i (i)}<option value={i}>{wayOf(each, labels)}</option>{/each}
			</select>
		</label>{/if}
	{#if fellShort}<span class="small soft" role="status">The next heads narrow it no further.</span>{/if}
	<span class="row small soft push">
		{#if sweeps.maps.z.cells}
			<MeasureAll
				extent={sweeps.extent}
				name="Exact effects"
				exact={cells.filter(({ exact }) => exact).length}
				total={engine.shape.layers * (engine.shape.heads + 2)}
			/>
		{/if}
		{@render children()}
	</span>
</div>

<style>
	input {
		width: 130px;
	}
	select {
		max-width: 200px;
		border-color: transparent;
		text-overflow: ellipsis;
		field-sizing: content;
	}
	.count {
		min-width: 56px;
	}
</style>
