<!-- Fitted lines from `y` down. The words that differ between the prompts are coloured and underlined. -->
<script lang="ts">
	import { GROUP_COLOURS } from '$lib/viz/colour';
	import { LEADING, type Fitted } from '../../../talks/slide/fit';

	interface Props {
		text: Fitted;
		x: number;
		y: number;
		colour?: string;
	}

	const { text, x, y, colour = 'var(--ink)' }: Props = $props();
	const styleOf = (group?: number): string | undefined =>
		group === undefined
			? undefined
			: `fill: ${GROUP_COLOURS[group]}; font-weight: 700; text-decoration: underline`;
</script>

{#each text.lines as line, row (row)}
	<!-- prettier-ignore -->
	<text {x} y={y + text.size * (0.9 + row * LEADING)} font-size={text.size} style="fill: {colour}; dominant-baseline: auto"
		>{#each line as { text, group }, i (i)}<tspan style={styleOf(group)}>{text}</tspan>{/each}</text
	>
{/each}
