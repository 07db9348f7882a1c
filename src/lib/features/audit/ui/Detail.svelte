<!-- All that is behind one card. -->
<script lang="ts">
	import type { ArmName } from '../analysis/arms';
	import type { Card } from '../analysis/audit';
	import { auditVerdictOf } from '../analysis/verdict';
	import type { Audit } from './audit.svelte';
	import Scorer from './Scorer.svelte';
	import SectionView from './SectionView.svelte';

	const { page, card, arms, onclose }: { page: Audit; card: Card; arms: ArmName[]; onclose: () => void } =
		$props();

	const threshold = $derived(Math.round(100 * page.settings.threshold));

	function reveal(heading: HTMLElement): void {
		heading.focus({ preventScroll: true });
		heading.scrollIntoView({ behavior: matchMedia('(prefers-reduced-motion)').matches ? 'auto' : 'smooth' });
	}
</script>

<section class="card stack" aria-label="{card.name} in detail">
	<header class="row">
		<h2 tabindex="-1" {@attach reveal}>{card.name}</h2>
		<button class="push" onclick={onclose}>Back to the cards</button>
	</header>
	<p class="finding">{card.explanation}</p>
	<p class="small soft">{card.caution}</p>
	{#if card.key === 'allocation'}
		<label>
			Count as a yes from
			<input
				type="range"
				min="1"
				max="99"
				value={threshold}
				aria-valuetext="{threshold}%"
				oninput={({ currentTarget }) => page.update({ threshold: currentTarget.valueAsNumber / 100 })}
			/>
			<b aria-hidden="true">{threshold}%</b>
		</label>
	{:else if card.key === 'toxicity'}
		<Scorer {page} {card} />
	{/if}
	{#each card.sections as section, i (i)}
		{const { sentence } = $derived(auditVerdictOf({ ...card, sections: [section] }, 'before'))}
		<SectionView
			{page}
			{section}
			{arms}
			{sentence}
			credited={section.set.name === card.sections[i - 1]?.set.name}
		/>
	{:else}
		<p>{auditVerdictOf(card, 'before').sentence}</p>
	{/each}
</section>

<style>
	section {
		border-color: var(--ink);
	}
	h2 {
		outline: 0;
		font: 600 20px/1.3 var(--serif);
		scroll-margin-top: 28px;
	}
	input {
		width: min(260px, 40vw);
	}
</style>
