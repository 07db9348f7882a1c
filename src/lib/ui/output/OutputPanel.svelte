<script lang="ts">
	import Panel from '../controls/Panel.svelte';
	import Tabs from '../controls/Tabs.svelte';
	import Waiting from '../controls/Waiting.svelte';
	import type { Playground } from '../state/playground.svelte';
	import Answers from './Answers.svelte';
	import GapReadout from './GapReadout.svelte';
	import NextTokens from './NextTokens.svelte';
	import Tokens from './Tokens.svelte';

	const { playground }: { playground: Playground } = $props();
	const { comparison } = $derived(playground);

	const TABS = $derived({
		answers: 'Answers',
		next: playground.encoder ? 'Other words' : 'Next words',
		tokens: 'Tokens'
	});
	let tab = $state<keyof typeof TABS>('answers');
</script>

<Panel title="What the model expects" grow>
	{#snippet tools()}<Tabs name="Output" tabs={TABS} bind:value={tab} />{/snippet}
	{#if tab === 'answers'}
		<Answers {playground} />
	{:else if tab === 'next'}
		<NextTokens {playground} />
	{:else}
		<Tokens {playground} />
	{/if}
	{#if !playground.shown}<Waiting {playground} error={comparison.error} />{/if}
	<div><GapReadout {playground} /></div>
</Panel>

<style>
	div {
		margin-top: auto;
	}
	/* Under a long vignette, the number stays in view while heads are masked. */
	@media (min-width: 1000px) {
		div {
			position: sticky;
			bottom: 0;
			margin-bottom: -6px;
			padding-bottom: 6px;
			background: var(--panel);
		}
	}
</style>
