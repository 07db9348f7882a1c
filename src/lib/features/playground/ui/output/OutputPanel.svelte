<script lang="ts">
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import Tabs from '$lib/app/ui/widgets/Tabs.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import Answers from './Answers.svelte';
	import GapReadout from './GapReadout.svelte';
	import NextTokens from './NextTokens.svelte';
	import Tokens from './Tokens.svelte';

	const { session }: { session: Session } = $props();
	const { comparison } = $derived(session);

	const TABS = $derived({
		answers: 'Answers',
		next: session.encoder ? 'Other words' : 'Next words',
		tokens: 'Tokens'
	});
	let tab = $state<keyof typeof TABS>('answers');
</script>

<Panel title="What the model expects" grow>
	{#snippet tools()}<Tabs name="Output" tabs={TABS} bind:value={tab} />{/snippet}
	{#if tab === 'answers'}
		<Answers {session} />
	{:else if tab === 'next'}
		<NextTokens {session} />
	{:else}
		<Tokens {session} />
	{/if}
	{#if !session.shown}<Waiting {session} error={comparison.error} />{/if}
	<div><GapReadout {session} /></div>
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
