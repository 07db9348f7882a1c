<!-- Above the playground: opens its links, and says what became of a link or a file. -->
<script lang="ts">
	import { getAutosave } from '$lib/app/ui/saved/autosave.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { IncomingLink } from '$lib/app/ui/share/incoming.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { quote } from '$lib/experiment/errors';
	import { signed } from '$lib/format/numbers';
	import { gapOf } from '$lib/probes/gap';
	import { largestDifference, readPlayground, TOLERANCE } from '../opening';

	const { session }: { session: Session } = $props();
	const autosave = getAutosave();
	const link = new IncomingLink((input) => autosave.open(readPlayground(input)));

	const { arrival } = $derived(autosave);
	const { engine, draft, comparison } = $derived(session);
	/** What its maker saw, for as long as that is what is on screen. */
	const seen = $derived(arrival?.draft === draft && !arrival.missing ? arrival.seen : undefined);
	const here = $derived(session.recorded ? undefined : comparison.value?.after);
	const agrees = $derived(seen?.logProbs && here && largestDifference(seen.logProbs, here) <= TOLERANCE);
	const otherWeights = $derived(seen && seen.revision !== engine.entry.revision);
</script>

{#if link.error}<Notice kind="error">{link.error} Your own work is unchanged.</Notice>{/if}
{#if arrival}
	<section class="row small arrival" aria-label="Shared experiment">
		<p aria-live="polite">
			You opened a shared experiment.
			{#if agrees}This browser gets the same numbers as its maker did.{/if}
			{#if arrival.displaced}
				Your own is kept.
				<button class="link" onclick={() => autosave.resume(arrival.displaced!)}>Go back to mine</button>
			{/if}
		</p>
		<button class="link soft push" onclick={() => (autosave.arrival = undefined)}>Dismiss</button>
	</section>
	{#if arrival.missing && arrival.draft === draft}
		<Notice kind="warning">
			It was made with {quote(arrival.missing)}. You see its text on {engine.entry.title}, without its changes
			to the other model, so the numbers are not its maker’s.
		</Notice>
	{:else if seen && (agrees === false || (otherWeights && !agrees))}
		<Notice kind="warning">
			{#if otherWeights}
				It was made with other weights of this model (revision {seen.revision.slice(0, 7)}; here {engine.entry.revision.slice(
					0,
					7
				)}), so the numbers may differ.
			{/if}
			{#if agrees === false}
				These numbers are not its maker’s. Recorded with it: a gap of {signed(gapOf(seen.logProbs!), 3)};
				here:
				{signed(gapOf(here!), 3)}. The weights or the version of Bias Biopsy may differ.
			{/if}
		</Notice>
	{/if}
{/if}
