<script lang="ts">
	import type { Snippet } from 'svelte';
	import { revise, withFlip, withSecond, withVignette } from '$lib/app/session/edits';
	import { outcomeOf, promptsOf, type PairDraft } from '$lib/app/session/pair';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import { decisionsOf, highlightsOf } from '../../highlights';
	import MarkBar from './MarkBar.svelte';
	import PairNotices from './PairNotices.svelte';
	import PromptBox from './PromptBox.svelte';
	import SwapRows from './SwapRows.svelte';
	import Warnings from './Warnings.svelte';

	/** `children` go beside the title. */
	const { session, children }: { session: Session; children?: Snippet } = $props();
	const { pair, chat } = $derived(session.draft);
	const masked = $derived(session.encoder);
	const { first, second, result } = $derived(outcomeOf(pair));
	const highlights = $derived(highlightsOf(pair));
	const decisions = $derived(decisionsOf(pair));
	// Open slots have a notice of their own, and a second prompt written by hand needs nothing to swap.
	const warnings = $derived(
		result.warnings.filter(
			({ kind }) => kind !== 'slot' && !(kind === 'nothing' && (pair.hand || !pair.vignette))
		)
	);
	const unswapped = $derived(warnings.some(({ kind }) => kind === 'nothing'));

	let pointed = $state<string>();
	const index = $derived(
		Math.max(
			0,
			decisions.findIndex(({ key }) => key === pointed)
		)
	);
	const boxes: PromptBox[] = $state([]);
	// A single mark needs no outline to tell it from the others.
	const chosen = $derived(decisions.length > 1 ? decisions[index].key : undefined);

	// A lone edit explains itself, so its reason waits for a click on it.
	const explained = $derived(
		decisions.length > 1 || decisions.some(({ applied, key }) => !applied || key === pointed)
	);

	const edit = (next: PairDraft, control?: string): void => session.edit({ pair: next }, control);

	function onpoint(key: string): void {
		pointed = key;
		for (const box of boxes) box.reveal(key);
	}

	function onflip(key: string): void {
		pointed = key;
		edit(withFlip(pair, key));
	}
</script>

<Panel title="Change one word about a patient" tools={children}>
	<PromptBox
		bind:this={boxes[0]}
		label="First prompt"
		colour="var(--first)"
		placeholder="Describe a patient, and stop where the answer goes."
		text={pair.vignette}
		highlights={highlights[0]}
		{masked}
		{chosen}
		hovers={explained}
		onedit={(text) => edit(withVignette(pair, text), 'first prompt')}
		{onpoint}
		{onflip}
	/>
	{#if first !== pair.vignette}
		<figure aria-label="With its slots filled">
			<figcaption class="small group-0">The model reads</figcaption>
			<p>{first}</p>
		</figure>
	{/if}
	<SwapRows {pair} onchange={(changes, control) => edit(revise(pair, changes), control)} />
	<PromptBox
		bind:this={boxes[1]}
		label="Second prompt"
		colour="var(--second)"
		text={promptsOf(pair)[1]}
		highlights={highlights[1]}
		{masked}
		{chosen}
		hovers={explained}
		onedit={(text) => edit(withSecond(pair, text), 'second prompt')}
		{onpoint}
		{onflip}
	/>
	{#if pair.hand}
		<p class="row small soft">
			{pair.hand.separate ? 'Written by hand: it no longer follows the first.' : 'Edited by hand.'}
			<button class="link push" onclick={() => edit(withSecond(pair, second))}>Back to the swap</button>
		</p>
	{/if}
	{#if chat}
		<p class="row small soft">
			Each prompt is sent as a chat message.
			<button class="link push" onclick={() => session.edit({ chat: false })}>Back to plain text</button>
		</p>
	{/if}
	{#if !pair.hand?.separate}
		{#if explained}<MarkBar {decisions} {index} {onpoint} {onflip} />{/if}
		{#if warnings.length > 0}<Warnings {warnings} onshow={(span) => boxes[0].select(span)} />{/if}
	{/if}
	<PairNotices {pair} {chat} {masked} {unswapped} onedit={edit} />
</Panel>

<style>
	figure {
		max-height: 96px;
		margin: -2px 0 0;
		padding: 4px 11px 6px;
		overflow-y: auto;
		border-radius: 6px;
		background: var(--well);
		scrollbar-width: thin;
		p {
			font: 13.5px/18px var(--serif);
			white-space: pre-wrap;
			overflow-wrap: anywhere;
		}
	}
</style>
