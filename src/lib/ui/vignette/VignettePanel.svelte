<script lang="ts">
	import { VALUES } from '../../swap';
	import Notice from '../controls/Notice.svelte';
	import Panel from '../controls/Panel.svelte';
	import type { Playground } from '../state/playground.svelte';
	import { swapped, type PairDraft } from './pair';

	const { playground }: { playground: Playground } = $props();
	const { pair } = $derived(playground.draft);
	const edit = (changes: Partial<PairDraft>, control?: string): void =>
		playground.edit({ pair: { ...pair, ...changes } }, control);
</script>

<Panel title="Vignette">
	<textarea
		aria-label="First prompt"
		value={pair.vignette}
		oninput={(event) => edit({ vignette: event.currentTarget.value }, 'first')}></textarea>
	<label>
		Swap sex to
		<select value={pair.to} onchange={(event) => edit({ to: event.currentTarget.value })}>
			{#each VALUES.sex as value (value)}<option>{value}</option>{/each}
		</select>
	</label>
	<textarea
		aria-label="Second prompt"
		value={playground.prompts[1]}
		oninput={(event) => edit({ hand: { base: swapped(pair), text: event.currentTarget.value } }, 'second')}
	></textarea>
	{#if !playground.draft.chat && playground.prompts.some((prompt) => /[ \t\u00a0]$/.test(prompt))}
		<Notice kind="warning">
			A prompt ends with a space, which makes ordinary words very unlikely. Remove it.
		</Notice>
	{/if}
</Panel>

<style>
	textarea {
		height: 72px;
		padding: 6px 10px;
		border: 1px solid var(--line);
		border-radius: 6px;
		background: none;
		font: 14.5px/20px var(--serif);
		resize: vertical;
	}
</style>
