<!-- Where a head looks from the place at which the answer is read. -->
<script lang="ts">
	import { greatest, sum } from 'd3';
	import { swappedIn } from '$lib/app/session/anchor';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { clip, percent } from '$lib/format/numbers';
	import type { Attention } from '$lib/probes/attention';
	import { toWords } from '../words';
	import ShadedWords from './ShadedWords.svelte';

	const { session, attention }: { session: Session; attention: Attention } = $props();
	const { encoder, labels, draft } = $derived(session);

	const prompts = $derived(
		attention.prompts.map((tokens, group) => {
			// Without a mask this is −1: the last token.
			const asking = tokens.findIndex(({ role }) => role === 'mask');
			return toWords(tokens, attention.before[group].at(asking)!, swappedIn(attention.prompts, group));
		})
	);
	const most = $derived(greatest(prompts[0], ({ weight }) => weight)!);
	const toSwapped = $derived(sum(prompts[0], ({ swappedWeight }) => swappedWeight));
</script>

{#each prompts as words, group (group)}
	<ShadedWords {group} words={words.map((word) => ({ ...word, weight: Math.sqrt(word.weight) }))} />
{/each}
<p class="small soft">
	From {encoder ? 'the blank' : draft.chat ? 'the start of the reply' : 'the last word'} of the {labels[0]} prompt,
	“{clip(most.text, 20)}” gets
	{percent(most.weight)} of its attention{#if !most.swapped && toSwapped > 0}, and what was swapped gets {percent(
			toSwapped
		)}{/if}.
	{#if most === prompts[0][0] && !most.swapped}Most heads rest much of theirs on the first word.{/if}
</p>
