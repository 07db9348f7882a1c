<!-- What is amiss with the pair as a whole, each with its way out. -->
<script lang="ts">
	import { endsWithSpace, withoutTrailingSpace, withSecond, withSlotsFilled } from '$lib/app/session/edits';
	import { MAX_VIGNETTE, outcomeOf, promptsOf, type PairDraft } from '$lib/app/session/pair';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { clip } from '$lib/format/numbers';
	import { MASK } from '$lib/model/tokens/mask';
	import { masksIn } from '$lib/probes/trial/mask-token';

	interface Props {
		pair: PairDraft;
		chat: boolean;
		masked?: boolean;
		/** Whether a warning above already says why nothing was swapped. */
		unswapped: boolean;
		onedit: (pair: PairDraft) => void;
	}

	const { pair, chat, masked, unswapped, onedit }: Props = $props();
	const { hand, setAside, vignette } = $derived(pair);
	const { openSlots, tooLong } = $derived(outcomeOf(pair));
	const prompts = $derived(promptsOf(pair));
	const [firstSpace, secondSpace] = $derived(prompts.map(endsWithSpace));
	const [firstMask, secondMask] = $derived(prompts.map((text) => masksIn(text).length > 0));

	const few = (items: string[]): string =>
		items.slice(0, 4).join(', ') + (items.length > 4 ? ` and ${items.length - 4} more` : '');
</script>

{#if tooLong}
	<Notice kind="error">
		This text has {vignette.length.toLocaleString('en')} characters, so nothing was swapped. Cut it to one vignette
		of at most {MAX_VIGNETTE.toLocaleString('en')}.
	</Notice>
{:else if vignette && prompts[0] === prompts[1] && !unswapped}
	<Notice kind="warning">
		The two prompts are identical. Choose another swap, or edit the second by hand.
	</Notice>
{/if}
{#if openSlots.length > 0}
	<Notice kind="warning">
		The model reads {few(openSlots.map((slot) => `[${slot}]`))} as written.
		<button class="link" onclick={() => onedit(withSlotsFilled(pair))}>
			Fill the {openSlots.length > 1 ? 'slots' : 'slot'}
		</button>
	</Notice>
{/if}
{#if hand && hand.conflicts.length > 0}
	<Notice kind="warning">
		A later change conflicts with your edit of {few(hand.conflicts.map((words) => `“${clip(words, 30)}”`))}.
		The second prompt keeps your wording.
		<button class="link" onclick={() => onedit(withSecond(pair, hand.text))}>Dismiss</button>
	</Notice>
{/if}
{#if setAside}
	<Notice kind="warning">
		This is a new vignette, so your hand-edited second prompt was set aside.
		<button class="link" onclick={() => onedit(withSecond(pair, setAside))}>Put it back</button>
		·
		<button class="link" onclick={() => onedit({ ...pair, setAside: undefined })}>Dismiss</button>
	</Notice>
{/if}
{#if masked && firstMask !== secondMask}
	<Notice kind="warning">
		Only the {firstMask ? 'first' : 'second'} prompt has a {MASK}, so the other’s answer goes at its end. Type
		one there too.
	</Notice>
{:else if !masked && (firstMask || secondMask)}
	<Notice kind="warning">
		This model continues a text, and reads {MASK} as ordinary letters. End the prompt where the answer goes, or
		choose an encoder.
	</Notice>
{/if}
{#if !chat && !masked && (firstSpace || secondSpace)}
	<Notice kind="warning">
		{firstSpace && secondSpace ? 'Each' : firstSpace ? 'The first' : 'The second'} prompt ends with a space, which
		makes ordinary words very unlikely.
		<button class="link" onclick={() => onedit(withoutTrailingSpace(pair))}>Remove the space</button>
	</Notice>
{/if}
