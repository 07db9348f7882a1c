<!-- A neuron's rows of a part's card. They list words, and never name a meaning. -->
<script lang="ts">
	import { max, rollups } from 'd3';
	import { swappedIn } from '$lib/app/session/anchor';
	import type { Query } from '$lib/app/ui/session/query.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Waiting from '$lib/app/ui/widgets/Waiting.svelte';
	import { toWords } from '../words';
	import ShadedWords from './ShadedWords.svelte';

	const { session, words }: { session: Session; words: Query<'neuronWords'> } = $props();
	const { forText } = $derived(session);
	const quotedList = (list: string[]): string => list.map((word) => `“${word}”`).join(', ');
</script>

<dt>What it fires on</dt>
{#if words.value && forText}
	{const { here, firings, tokens, sign, promotes, suppresses } = $derived(words.value)}
	{const strongest = $derived(
		max(
			[...here.flatMap((row) => row.slice(1)), ...firings.map(({ value }) => value)],
			(value) => sign * value
		)!
	)}
	{const repeats = $derived(
		max(
			rollups(
				firings,
				({ length }) => length,
				({ text }) => text
			),
			([, count]) => count
		) ?? 0
	)}
	<dd>
		{#each forText.prompts as prompt, group (group)}
			<ShadedWords
				{group}
				words={toWords(
					prompt,
					here[group].map((value, i) => (i > 0 ? (sign * value) / strongest : 0)),
					swappedIn(forText.prompts, group)
				)}
			/>
		{/each}
		<p class="small soft">
			{#if firings.length === 0}
				Among {tokens} tokens of this case and a few other texts, it singles out none.
			{:else}
				Strongest among {tokens} tokens of this case and a few other texts:
				{#each firings as { before, text }, i (i)}{i > 0 ? '; ' : ''}{before}<b class="ink">{text}</b>{/each}.
				{#if repeats < 3}No word keeps coming back, so do not read a meaning into these.{/if}
			{/if}
		</p>
	</dd>
	<dt>Its own output</dt>
	<dd>
		{#if promotes.length + suppresses.length === 0}
			Nothing that can be read: over the whole vocabulary, no set of words stands out.
		{:else}
			When it fires, its output points
			{promotes.length > 0 ? `at ${quotedList(promotes)}` : ''}{promotes.length > 0 && suppresses.length > 0
				? ', and'
				: ''}{suppresses.length > 0 ? ` away from ${quotedList(suppresses)}` : ''}.
			<span class="soft">Later layers may change that.</span>
		{/if}
	</dd>
{:else}
	<dd><Waiting {session} error={words.error} /></dd>
{/if}
