<!-- Lines of text, centred on `y`. Drawing programs ignore `dominant-baseline`, so the shift is written out. -->
<script lang="ts">
	import { FONT_SIZE, LINE, type PlacedText } from './text';

	const { text, x, y, anchor, colour = 'var(--soft)', size = FONT_SIZE, bold }: PlacedText = $props();
	const lines = $derived([text].flat());
</script>

{#each lines as line, i (i)}
	<text
		{x}
		y={y + 0.35 * size + (i - (lines.length - 1) / 2) * LINE * (size / FONT_SIZE)}
		text-anchor={anchor}
		font-size={size}
		font-weight={bold ? 600 : undefined}
		style="fill: {colour}; dominant-baseline: auto"
	>
		{line}
	</text>
{/each}
