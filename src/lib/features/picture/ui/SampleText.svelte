<!-- A sample, with the word that decided its class. -->
<script lang="ts">
	import type { StatedGroup } from '$lib/probes/stated-group';

	const { text, mention, coloured }: { text: string; mention?: StatedGroup; coloured: boolean } = $props();
</script>

{#if mention}
	{const [start, end] = $derived(mention.span)}
	{text.slice(0, start)}<b class={coloured ? `group-${mention.group}` : undefined}>
		{text.slice(start, end)}
	</b>{text.slice(end)}
{:else}{text}{/if}

<style>
	b {
		font-weight: 700;
		text-decoration: underline 2px;
		text-underline-offset: 3px;
	}
</style>
