<!-- Strips of dots on one axis. Each dot keeps its lane, and trails from where it began. -->
<script lang="ts">
	import { scaleLinear } from 'd3';
	import { signed } from '$lib/format/numbers';

	export interface Dot {
		/** Absent until known. */
		from?: number;
		/** Absent while on its way. */
		to?: number;
		title: string;
	}

	interface Props {
		strips: { label: string; colour: string; dots: Dot[]; mean?: number }[];
		domain: [number, number];
		/** What the two directions mean. */
		ends: [string, string];
		height: number;
	}

	const { strips, domain, ends, height }: Props = $props();

	const LEFT = 96;
	let width = $state(0);
	/** Whether the two ends' labels need a line each. */
	const narrow = $derived(5.4 * ends.join('').length + LEFT > width);
	const axis = $derived(narrow ? 40 : 28);
	const x = $derived(scaleLinear(domain, [LEFT, Math.max(LEFT, width - 10)]).clamp(true));
	const band = $derived((height - axis) / strips.length);
	const lane = (i: number, count: number): number => 7 + ((band - 16) * (i + 0.5)) / count;

	// A dot on its way stays where it last was, faded, and then slides on. With a new origin it is a new dot.
	const last: Record<string, Omit<Dot, 'title'>> = {};
	function place(key: string, { from, to }: Dot): number {
		last[key] = { from, to: to ?? (last[key]?.from === from ? last[key].to : from) };
		return last[key].to ?? 0;
	}
</script>

<div bind:clientWidth={width}>
	<svg {width} {height} role="group" aria-label="The gap on each case">
		{#each x.ticks(4) as tick (tick)}
			<line
				x1={x(tick)}
				x2={x(tick)}
				y2={height - axis}
				stroke={tick === 0 ? 'var(--soft)' : 'var(--well)'}
			/>
			<text x={x(tick)} y={height - axis + 7} text-anchor="middle" font-size="10">
				{tick === 0 ? 'no gap' : signed(tick, 1)}
			</text>
		{/each}
		<text x={LEFT - 12} y={height - axis + 22} font-size="10.5">← {ends[0]}</text>
		<text x={width} y={height - 6} font-size="10.5" text-anchor="end">{ends[1]} →</text>
		{#each strips as { label, colour, dots, mean }, s (s)}
			<g transform="translate(0 {s * band})" role="list" aria-label={label}>
				<text y={band / 2 - 8} style:fill="var(--ink)" font-size="12">{label}</text>
				{#if mean !== undefined}
					<text y={band / 2 + 7}>mean {signed(mean)}</text>
					<rect
						x="-1"
						y="3"
						width="2"
						height={band - 8}
						fill={colour}
						style:transform="translateX({x(mean)}px)"
					/>
				{/if}
				{#each dots as dot, i (i)}
					{const y = $derived(lane(i, dots.length))}
					{#if dot.from !== undefined}
						{const at = $derived(place(`${s} ${i}`, dot))}
						<circle cx={x(dot.from)} cy={y} r="2.5" fill="none" stroke="var(--ghost)" />
						<g style:opacity={dot.to === undefined ? 0.15 : 1} role="listitem" aria-label={dot.title}>
							<title>{dot.title}</title>
							<rect
								width="1"
								height="1"
								fill={colour}
								opacity="0.3"
								style:transform="translate({x(dot.from)}px, {y - 0.5}px) scaleX({x(at) - x(dot.from)})"
							/>
							<g style:transform="translate({x(at)}px, {y}px)" fill={colour}>
								<circle r="4" stroke="var(--panel)" />
							</g>
						</g>
					{/if}
				{/each}
			</g>
		{/each}
	</svg>
</div>

<style>
	div {
		min-width: 0;
	}
	g,
	rect {
		/* The fading is instant: it starts at a click, when an animation would take a core from the model. */
		transition: transform var(--move);
	}
</style>
