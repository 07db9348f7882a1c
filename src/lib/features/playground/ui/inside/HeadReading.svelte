<!-- One part of the model in words: what it is, what masking it does, and where it looks. -->
<script lang="ts">
	import { sum } from 'd3';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { partLabel, type Part } from '$lib/experiment/part';
	import { clip, percent, signed } from '$lib/format/numbers';
	import { gapOf } from '$lib/probes/gap';
	import type { PartEffect } from './effect-map.svelte';
	import type { Word } from './words';

	interface Props {
		session: Session;
		part: Part;
		effect?: PartEffect;
		/** Weighted by the head's attention, once that is known. */
		words?: Word[];
	}

	const { session, part, effect, words }: Props = $props();
	const { forText } = $derived(session);
	const swapped = $derived(words?.filter((word) => word.swapped) ?? []);
</script>

<b>{partLabel(part)}</b>
{#if part.site === 'mlp_out'}
	works on each word by itself, adding what the model has learned.
{:else if part.site === 'attn_out'}
	is all the heads of layer {part.layer} together.
{:else}
	is head {part.head} of layer {part.layer}.
{/if}
{#if effect && forText}
	{const gap = $derived(gapOf(forText.before))}
	<!-- Both must fit on one line, or the map would move under the pointer as a cell is measured. -->
	{effect.exact ? 'Masking it alone' : 'By estimate, masking it'} takes the gap from {signed(gap)} to
	<b>{signed(gap + effect.value)}</b>.
{/if}
{#if words}
	<span class="soft">
		It looks at the shaded words{#if swapped.length > 0}; {swapped.length > 1
				? 'the swapped ones get'
				: `“${clip(swapped[0].text, 16)}” gets`}
			{percent(sum(swapped, ({ swappedWeight }) => swappedWeight))} of its attention{/if}.
	</span>
{/if}

<style>
	span {
		display: block;
	}
	/* A narrow map leaves out the words. */
	@container (width < 560px) {
		span {
			display: none;
		}
	}
</style>
