<!-- One group's prompt, with each word shaded by its weight, from 0 to 1. -->
<script lang="ts">
	import { abridge, type Word } from '../words';

	const { words, group }: { words: Word[]; group: number } = $props();
	const MOST_WORDS = 60;
</script>

<p class="group-{group}">
	{#each abridge(words, MOST_WORDS) as { text, weight, swapped }, i (i)}
		<span class={{ swapped }} style:--weight={Math.min(1, Math.max(0, weight))}>{text}</span>
	{/each}
</p>

<style>
	p {
		--shade: var(--first);
		display: flex;
		flex-wrap: wrap;
		margin-bottom: 4px;
		padding-left: 6px;
		border-left: 3px solid var(--shade);
		font: 14px/1.4 var(--serif);
	}
	.group-1 {
		--shade: var(--second);
	}
	span {
		padding: 0 2px;
		border-radius: 3px;
		background: color-mix(in srgb, var(--shade) calc(45% * var(--weight)), var(--panel));
		color: var(--ink);
	}
	.swapped {
		font-weight: 650;
	}
</style>
