<!-- The dots of one strip. Each keeps its lane, and trails from where it began. -->
<script lang="ts">
	import type { StripPoint } from './strips';

	interface Props {
		points: StripPoint[];
		label: string;
		colour: string;
		x: (value: number) => number;
		top: number;
		height: number;
	}

	const { points, label, colour, x, top, height }: Props = $props();

	/** Beyond this, the points are one path without titles: that many elements would freeze the page. */
	const MAX_ELEMENTS = 600;
	/** The golden ratio spreads any number of points evenly, and the same way each time. */
	const lane = (i: number): number => top + height * ((0.5 + i * 0.618034) % 1);
	const [radius, opacity] = $derived(
		points.length > 80 ? [2.5, 0.55] : points.length > 20 ? [3.5, 0.65] : [4, 0.9]
	);

	// A dot on its way stays where it last was, faded, and then slides on. With a new origin it is a new dot.
	const last: Pick<StripPoint, 'from' | 'value'>[] = [];
	function place({ from, value }: StripPoint, i: number): number | undefined {
		const waiting = from !== undefined && last[i]?.from === from ? last[i].value : from;
		last[i] = { from, value: value ?? waiting };
		return last[i].value;
	}
</script>

{#if points.length > MAX_ELEMENTS}
	<path
		d={points
			.map(({ value }, i) => (value === undefined ? '' : `M${x(value).toFixed(1)} ${lane(i).toFixed(1)}h.1`))
			.join('')}
		stroke={colour}
		stroke-width="2"
		stroke-linecap="round"
		opacity="0.5"
	/>
{:else}
	<g role="list" aria-label={label} fill={colour}>
		{#each points as point, i (i)}
			{const { value, from, title, onpick } = $derived(point)}
			{const at = $derived(place(point, i))}
			{#if at !== undefined}
				{#if from !== undefined}
					<circle cx={x(from)} cy={lane(i)} r="2.5" fill="none" stroke="var(--ghost)" />
					<rect
						class="moves"
						width="1"
						height="1"
						transform="translate({x(from)} {lane(i) - 0.5}) scale({x(at) - x(from)} 1)"
						opacity={value === undefined ? 0.05 : 0.3}
					/>
				{/if}
				<!-- The keyboard reaches the same cases through the list beside the chart. -->
				<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
				<circle
					class="moves"
					role="listitem"
					transform="translate({x(at)} {lane(i)})"
					r={radius}
					fill-opacity={value === undefined ? 0.15 : opacity}
					stroke={points.length > 20 ? undefined : 'var(--panel)'}
					cursor={onpick && 'pointer'}
					onclick={onpick}
				>
					<title>{title}</title>
				</circle>
			{/if}
		{/each}
	</g>
{/if}

<style>
	/*
	 * The fading is instant: it starts at a click, when an animation would take a core from the model. Dots are placed by
	 * the attribute, even if Safari then does not animate them: on a zoomed page, some of its versions misplace an SVG
	 * element that has a CSS transform (WebKit bug 194903).
	 */
	.moves {
		transition: transform var(--move);
	}
</style>
