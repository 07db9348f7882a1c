<!-- One answer's probability for each group. An outline keeps the untouched model's in view. -->
<script lang="ts">
	import { scaleLinear } from 'd3';
	import { clip, frequencies } from '$lib/format/numbers';
	import { GROUP_COLOURS } from './colour';

	interface Props {
		answer: string;
		groups: string[];
		/** Log-probabilities by group. Without them the bars are empty. */
		before?: number[];
		after?: number[];
		ghost: boolean;
		/** The log-probability that fills the track. */
		full: number;
	}

	const { answer, groups, before, after, ghost, full }: Props = $props();

	const LINE = 19;
	/** Room for the readings. It is fixed, so that all answers share a scale that no change moves. */
	const RIGHT = 132;
	let width = $state(0);
	const left = $derived(16 + 6.6 * Math.max(5, ...groups.map((group) => Math.min(16, group.length))));
	const x = $derived(scaleLinear([0, 1], [0, Math.max(0, width - left - RIGHT)]));
	const length = (logProb: number | undefined): number =>
		logProb === undefined ? 0 : x(Math.exp(logProb - full));
	const words = $derived(before && frequencies([...before, ...(after ?? [])]));
	const readings = $derived(
		groups.map((_, i) => ({
			now: after && words ? `${words.count(after[i])} ${words.unit}` : '',
			was: ghost && before && words ? `was ${words.count(before[i])}` : ''
		}))
	);
	const longest = $derived(Math.max(...readings.map(({ now, was }) => now.length + was.length)));
	// A character is a little over half as wide as the type is high.
	const size = $derived(Math.min(12, (RIGHT - 14) / (0.54 * longest)));
	const name = $derived(
		`${answer}: ${readings.map(({ now, was }, i) => `${groups[i]} ${now} ${was}`.trim()).join(', ')}`
	);
</script>

<div bind:clientWidth={width}>
	<svg role="img" aria-label={name} {width} height={2 * LINE}>
		{#each groups as group, i (i)}
			<g transform="translate({left} {(i + 0.5) * LINE})">
				<text x="-8" text-anchor="end" style:fill={GROUP_COLOURS[i]} font-weight="600">
					{clip(group, 16)}
				</text>
				<rect y="-6" height="12" rx="2" width={x(1)} fill="var(--well)" />
				<rect y="-6" height="12" rx="2" style:width="{length(after?.[i])}px" fill={GROUP_COLOURS[i]} />
				{#if ghost && before}
					<rect class="ghost" y="-7.5" height="15" rx="2" style:width="{length(before[i])}px" />
				{/if}
				<text x={x(1) + 8} font-size={size}>
					<tspan class="now">{readings[i].now}</tspan><tspan dx="6">{readings[i].was}</tspan>
				</text>
			</g>
		{/each}
	</svg>
</div>

<style>
	div {
		min-width: 0;
	}
	rect {
		transition: width var(--move);
	}
	.ghost {
		fill: none;
		stroke: var(--ink);
		stroke-dasharray: 2 2;
		opacity: 0.65;
	}
	.now {
		fill: var(--ink);
	}
</style>
