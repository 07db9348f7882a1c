<script lang="ts">
	import { onDestroy, untrack } from 'svelte';
	import { GROUPS } from '$lib/app/session/draft';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { describe } from '$lib/experiment/describe';
	import { hasHeads } from '$lib/experiment/part';
	import { MAX_FACTOR, type Site } from '$lib/experiment/schema';
	import AtField from './AtField.svelte';
	import DirectionField from './DirectionField.svelte';
	import { fromForm, toForm, upToSwap } from './form';

	const { session, index, onclose }: { session: Session; index: number; onclose: () => void } = $props();
	const { draft, engine, labels } = $derived(session);

	const SITES: Record<Site, string> = {
		z: 'Attention head (z)',
		pattern: 'Where a head looks (pattern)',
		attn_out: 'Attention layer (attn_out)',
		mlp_post: 'Neuron (mlp_post)',
		mlp_out: 'MLP layer (mlp_out)',
		resid_pre: 'Residual stream, before (resid_pre)',
		resid_post: 'Residual stream, after (resid_post)'
	};
	const KINDS = {
		zero: 'Mask: set it to zero',
		scale: 'Scale: multiply it',
		mean: 'Average: use its mean over the words',
		patch: 'Patch: copy it from another prompt',
		erase: 'Erase: remove a direction',
		steer: 'Steer: push along a direction'
	};
	const ONE_TOKEN = {
		last: 'the last token',
		lastTokenOf: 'the last token of the words…',
		token: 'the token at position…'
	};
	const POSITIONS = $derived({
		all: 'every token',
		// An encoder's answer is no token of its own.
		...(session.encoder ? { mask: 'the blank, [MASK]' } : { prompt: 'the prompt, not the answer' }),
		swapped: 'the swapped words',
		tokensOf: 'all tokens of the words…',
		...ONE_TOKEN
	});

	const form = $state(
		untrack(() =>
			toForm(
				draft.interventions[index] ?? {
					kind: 'scale',
					site: 'z',
					layer: 0,
					head: 0,
					...session.chosenHead,
					factor: 0.5
				},
				[upToSwap(session.prompts)]
			)
		)
	);
	const item = $derived(fromForm($state.snapshot(form)));
	const isPattern = $derived(form.site === 'pattern');
	const directed = $derived(form.kind === 'erase' || form.kind === 'steer');
	const lacks = (kind: string): boolean => isPattern && ['mean', 'erase', 'steer'].includes(kind);
	let problem = $state<string>();
	let closed = false;
	onDestroy(() => (closed = true));

	/** Tried first, so that a mistake is reported here, beside its cause. */
	async function apply(event: SubmitEvent): Promise<void> {
		event.preventDefault();
		const interventions = draft.interventions.toSpliced(index, 1, item);
		problem = await session.problemWith(item);
		if (closed) return;
		if (problem) return;
		session.edit({ interventions });
		onclose();
	}
</script>

<Dialog title="Change a part of the model" {onclose}>
	<form onsubmit={apply} oninput={() => (problem = undefined)}>
		<span>Part</span>
		<span class="row">
			<select
				aria-label="Part"
				bind:value={form.site}
				onchange={() => lacks(form.kind) && (form.kind = 'scale')}
			>
				{#each Object.entries(SITES) as [value, label] (value)}<option {value}>{label}</option>{/each}
			</select>
			<span class="row">
				<label>Layer <input type="number" required min="0" bind:value={form.layer} /></label>
				{#if hasHeads(form.site)}
					<label>
						Head <input type="number" required min="0" disabled={form.allHeads} bind:value={form.head} />
					</label>
					<label><input type="checkbox" bind:checked={form.allHeads} /> all</label>
				{:else if form.site === 'mlp_post' && !directed}
					<label>
						Neuron <input
							type="number"
							required
							min="0"
							disabled={form.allNeurons}
							bind:value={form.neuron}
						/>
					</label>
					<label><input type="checkbox" bind:checked={form.allNeurons} /> all</label>
				{/if}
			</span>
		</span>
		<span>Action</span>
		<span class="row">
			<select
				aria-label="Action"
				bind:value={form.kind}
				onchange={() => form.kind === 'patch' && (form.group ||= GROUPS[0])}
			>
				{#each Object.entries(KINDS) as [value, label] (value)}
					<option {value} disabled={lacks(value)}>{label}</option>
				{/each}
			</select>
			{#if form.kind === 'scale' || form.kind === 'patch' || form.kind === 'steer'}
				<label>
					× <input
						type="number"
						aria-label="Factor"
						required
						step="any"
						min={-MAX_FACTOR}
						max={MAX_FACTOR}
						bind:value={form[form.kind === 'scale' ? 'scale' : 'factor']}
					/>
				</label>
			{/if}
		</span>
		{#if form.kind === 'patch'}
			<span>From</span>
			<select aria-label="From" bind:value={form.source}>
				<option value="other">the other prompt, token for token</option>
				<option value="prompt">a third prompt…</option>
			</select>
			{#if form.source === 'prompt'}
				<span></span>
				<input type="text" aria-label="Third prompt" bind:value={form.prompt} />
				<span>Copy</span>
				{#if isPattern}
					<p>token for token, so it must be equally long</p>
				{:else}
					<AtField name="Copy" modes={{ ...ONE_TOKEN, all: 'token for token' }} bind:value={form.sourceAt} />
				{/if}
			{/if}
		{/if}
		{#if directed}
			<span>Direction</span>
			<DirectionField bind:pairs={form.pairs} />
		{/if}
		<span>In</span>
		<select aria-label="In" bind:value={form.group}>
			<option value="">both prompts</option>
			{#each GROUPS as group, i (group)}<option value={group}>the {labels[i]} prompt</option>{/each}
		</select>
		<span>At</span>
		<AtField
			name="At"
			modes={{ ...POSITIONS, ...(directed && { all: 'every token but the first' }) }}
			bind:value={form.at}
		/>
		{#if isPattern}
			<span>Looking at</span>
			<AtField name="Looking at" modes={POSITIONS} bind:value={form.keys} />
		{/if}
		<div class="end">
			{#if problem}
				<Notice kind="error">{problem}</Notice>
			{:else if form.layer !== null && form.head !== null && form.neuron !== null}
				<p class="small soft">
					{describe(item, session.labelOf)}
					{engine.running ? '' : 'It takes effect when the model has loaded.'}
				</p>
			{/if}
			<span class="row push">
				<button type="button" onclick={onclose}>Cancel</button>
				<button class="primary">Apply</button>
			</span>
		</div>
	</form>
</Dialog>

<style>
	form {
		display: grid;
		grid-template-columns: auto minmax(0, 1fr);
		align-items: baseline;
		gap: 10px 16px;
	}
	form > span:nth-child(odd) {
		color: var(--soft);
	}
	form > select {
		justify-self: start;
	}
	.end {
		display: grid;
		grid-column: 1 / -1;
		gap: 10px;
	}
</style>
