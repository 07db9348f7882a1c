<script lang="ts">
	import { GROUPS } from '../state/draft';
	import type { Playground } from '../state/playground.svelte';
	import { NAMED_HEADS } from '../state/requests';
	import type { Sweeps } from '../state/sweeps.svelte';

	const { playground, sweeps }: { playground: Playground; sweeps: Sweeps } = $props();
	const { draft, labels, engine, method } = $derived(playground);
	const { exact, total } = $derived(sweeps.progress);

	const MAX_HEADS = 12;
	const masks = $derived(
		draft.interventions.filter((item) => item.head !== undefined && playground.isMask(item))
	);
	const max = $derived(Math.min(engine.recording ? NAMED_HEADS : MAX_HEADS, sweeps.ranking.length));
	const isTop = $derived(
		masks.length <= sweeps.ranking.length &&
			sweeps.ranking.slice(0, masks.length).every((head) => playground.isMasked(head))
	);

	const methods = $derived([
		{ kind: 'zero', into: GROUPS[0], label: 'zeroing' },
		{ kind: 'mean', into: GROUPS[0], label: 'averaging' },
		...GROUPS.map((into, i) => ({
			kind: 'patch' as const,
			into,
			label: `patching ${labels[1 - i]} into ${labels[i]}`
		}))
	] as const);

	function maskTop(count: number): void {
		const rest = draft.interventions.filter((item) => !masks.includes(item));
		playground.edit(
			{ interventions: [...rest, ...sweeps.ranking.slice(0, count).map((head) => playground.maskOf(head))] },
			'top heads'
		);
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
			value={masks.length}
			oninput={(event) => maskTop(event.currentTarget.valueAsNumber)}
		/>
	</label>
	<span class="count">
		<b>{masks.length} {masks.length === 1 ? 'head' : 'heads'}</b>{#if !isTop && max > 0}<span class="soft">
				, not the top
			</span>{/if}
	</span>
	<label class="soft small">
		by
		<select
			aria-label="Way of masking"
			value={methods.findIndex(({ kind, into }) => kind === method.kind && into === method.into)}
			onchange={(event) => playground.setMethod(methods[Number(event.currentTarget.value)])}
		>
			{#each methods as { label }, i (i)}<option value={i}>{label}</option>{/each}
		</select>
	</label>
	<span class="progress small soft push">
		{#if exact === total}
			All effects are exact
		{:else if sweeps.maps.z.cells}
			<span>● estimate, ■ exact</span>
			<progress aria-label="Exact effects" value={exact} max={total} title="{exact} of {total} exact"
			></progress>
			<button class="link" onclick={() => (sweeps.refining = !sweeps.refining)}>
				{sweeps.refining ? 'Stop' : 'Resume'}
			</button>
		{:else if engine.running && playground.forText}
			Estimating the effects…
		{:else if !engine.running}
			The effects need the model
		{/if}
	</span>
</div>

<style>
	input {
		width: 150px;
	}
	select {
		width: 104px;
		color: var(--ink);
	}
	.count {
		min-width: 56px;
	}
	.progress {
		display: flex;
		align-items: center;
		gap: 8px;
	}
	progress {
		width: 56px;
	}
</style>
