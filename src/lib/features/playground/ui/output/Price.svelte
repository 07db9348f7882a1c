<!-- The price of the changes on screen, and the user's own checks. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { checkOfDraft } from '$lib/app/session/price';
	import OwnChecks from '$lib/app/ui/price/OwnChecks.svelte';
	import PriceCard from '$lib/app/ui/price/PriceCard.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { PairPrice } from './pair-price.svelte';

	const { session }: { session: Session } = $props();
	const { shown, draft } = $derived(session);

	const price = untrack(() => new PairPrice(session, true));
</script>

{#snippet checks()}
	<OwnChecks
		checks={draft.checks}
		offers={{ 'The case on screen': [checkOfDraft(draft)] }}
		model={draft.model}
		onchange={(checks) => session.edit({ checks })}
	/>
{/snippet}

{#if shown && price.lines.length > 0}
	<!-- A lesson's session has no proposals, and keeps no checks. -->
	<PriceCard lines={price.lines} busy={price.waiting} checks={session.proposals && checks} />
{/if}
