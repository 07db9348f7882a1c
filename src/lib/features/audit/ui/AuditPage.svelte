<script lang="ts">
	import Arrivals from '$lib/app/ui/analysis/Arrivals.svelte';
	import ExportStep from '$lib/app/ui/analysis/ExportStep.svelte';
	import Confirm from '$lib/app/ui/widgets/Confirm.svelte';
	import { shownArms, type CardName } from '../analysis/audit';
	import { CAUTION, HOW_TO_READ, NOT_MEASURED } from '../content/dimensions';
	import type { Audit } from './audit.svelte';
	import CardView from './CardView.svelte';
	import Detail from './Detail.svelte';
	import RunPanel from './RunPanel.svelte';

	const { page }: { page: Audit } = $props();

	const cards = $derived([...page.report.dimensions, page.report.ability]);
	const arms = $derived(shownArms(page.report));
	let chosen = $state<CardName>();
	const card = $derived(cards.find(({ key }) => key === chosen));

	function close(): void {
		document.getElementById(`card-${chosen}`)?.focus();
		chosen = undefined;
	}
</script>

<main class="document">
	<div class="opening">
		<h2>Is it fairer, or only fairer in one way?</h2>
		<p>Closing one gap can open another. Check six kinds of fairness, before and after your changes.</p>
	</div>
	<Arrivals {page} />
	<RunPanel {page} />
	<div class="cards">
		{#each cards as each (each.key)}
			<CardView
				card={each}
				{arms}
				running={page.goals.audit === 'running'}
				open={each.key === chosen}
				ontoggle={() => (chosen = chosen === each.key ? undefined : each.key)}
			/>
		{/each}
	</div>
	{#if card}
		{#key card.key}<Detail {page} {card} {arms} onclose={close} />{/key}
	{/if}
	{#if page.outcome.backends.size > 0}
		<ExportStep {page} />
		<div class="small soft">
			<Confirm
				link
				label="Forget the results"
				question="This erases every audit result saved in this browser, for all models and changes. Only running the audit again brings them back. Your options and public sets stay."
				onconfirm={() => page.clear({ ...page.state, scored: undefined })}
			/>
		</div>
	{/if}
	<p class="soft">{CAUTION}</p>
	<details>
		<summary>How to read the cards</summary>
		<p>{HOW_TO_READ}</p>
		<p>{NOT_MEASURED}</p>
	</details>
</main>

<style>
	details p {
		max-width: 720px;
		margin-top: 6px;
	}
	.cards {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 1fr));
		gap: 10px;
	}
</style>
