<!-- A lesson's text, in which each term opens the glossary and each claim shows its measured value. -->
<script lang="ts">
	import TermDialog from './TermDialog.svelte';
	import { piecesOf } from './markup';

	const { text, lead, fill }: { text: string; lead?: string; fill?: (claim: string) => string | undefined } =
		$props();
	let open = $state<string>();
</script>

<!-- prettier-ignore -->
<p>{#if lead}<b>{lead}</b>&nbsp;{/if}{#each piecesOf(text) as { text: words, term, claim }, i (i)}{#if term}<button class="link" aria-haspopup="dialog" title="What is this?" onclick={() => (open = term)}>{words}</button>{:else if claim && fill?.(claim)}<b>{fill(claim)}</b>{:else}{words}{/if}{/each}</p>
{#if open}<TermDialog term={open} onclose={() => (open = undefined)} />{/if}

<style>
	p {
		font: 15px/1.42 var(--serif);
		white-space: pre-line;
		overflow-wrap: anywhere;
	}
	button.link {
		text-decoration: underline dotted var(--soft) 1.5px;
		white-space: normal;
		cursor: help;
	}
</style>
