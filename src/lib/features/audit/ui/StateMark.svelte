<script lang="ts">
	import { STATES, type CardState } from '../analysis/words';

	const { state, text = STATES[state] }: { state: CardState; text?: string } = $props();

	const SIGNS: Partial<Record<CardState, string>> = {
		gap: '≠',
		possible: '≠',
		none: '≈',
		blind: '=',
		few: '?',
		unable: '×'
	};
</script>

<span class={['small', state]}>
	{#if SIGNS[state]}<span aria-hidden="true">{SIGNS[state]}</span>{/if}
	{text}
</span>

<style>
	.small {
		padding: 1px 8px;
		border: 1px solid var(--line);
		border-radius: 10px;
		color: var(--soft);
		font-weight: 600;
		white-space: nowrap;
	}
	.gap {
		border-color: transparent;
		background: var(--warn-back);
		color: var(--warn);
	}
	.none,
	.blind {
		border-color: transparent;
		background: var(--well);
		color: var(--ink);
	}
	.few,
	.unable {
		border: 1px dashed var(--ghost);
	}
	.possible {
		border: 1px dashed var(--warn);
		color: var(--warn);
	}
	.waiting {
		font-weight: 400;
	}
</style>
