<!-- A lesson's text, in which each term opens the glossary and each claim shows its measured value. -->
<script lang="ts">
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import { prosePiecesOf, termTitle } from '../../../lessons/markup';
	import { GLOSSARY } from '../../../shipped/glossary';
	import Glossary from './Glossary.svelte';

	const { text, lead, fill }: { text: string; lead?: string; fill?: (claim: string) => string | undefined } =
		$props();
	let open = $state<string>();
</script>

<!-- prettier-ignore -->
<p class="prose">{#if lead}<b>{lead}</b>&nbsp;{/if}{#each prosePiecesOf(text) as { text: words, term, claim }, i (i)}{#if term}<button class="link" aria-haspopup="dialog" title="What is this?" onclick={() => (open = term)}>{words}</button>{:else if claim && fill?.(claim)?.endsWith('.')}{fill(claim)}{:else if claim && fill?.(claim)}<b>{fill(claim)}</b>{:else}{words}{/if}{/each}</p>
{#if open}
	<Dialog title={termTitle(open)} onclose={() => (open = undefined)}>
		<p class="finding">{GLOSSARY.get(open)}</p>
		<details>
			<summary>The whole glossary</summary>
			<Glossary />
		</details>
		<form method="dialog" class="push"><button class="primary">Done</button></form>
	</Dialog>
{/if}

<style>
	.prose {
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
