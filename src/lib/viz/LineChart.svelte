<!-- A line over whole-numbered steps, with a cursor that the pointer or the arrow keys move. -->
<script lang="ts">
	import { extent, line, range, scaleLinear } from 'd3';
	import { signed } from '$lib/format/numbers';
	import { pointerIn } from './pointer';

	interface Props {
		name: string;
		values: number[];
		/** A dashed line to compare with. */
		ghost?: number[];
		/** What the steps are. */
		axis: string;
		height: number;
		step: number;
		/** What the step stands for, for screen readers. */
		reading: string;
	}

	let { name, values, ghost, axis, height, step = $bindable(), reading }: Props = $props();

	const [LEFT, AXIS] = [40, 38];
	let width = $state(0);
	const last = $derived(values.length - 1);
	const x = $derived(scaleLinear([0, last], [LEFT, Math.max(LEFT, width - 10)]).clamp(true));
	const y = $derived(
		scaleLinear(extent([-0.25, 0.25, ...values, ...(ghost ?? [])]) as number[], [height - AXIS, 6]).nice(4)
	);
	const ticks = $derived(y.ticks(4));
	const path = $derived(
		line<number>(
			(_, i) => x(i),
			(value) => y(value)
		)
	);

	function press(event: KeyboardEvent): void {
		const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
		if (move) step = Math.max(0, Math.min(last, step + move));
	}
</script>

<div bind:clientWidth={width}>
	<svg
		role="slider"
		aria-label={name}
		aria-valuemin="0"
		aria-valuemax={last}
		aria-valuenow={step}
		aria-valuetext={reading}
		tabindex="0"
		{width}
		{height}
		onkeydown={press}
		onpointermove={(event) => (step = Math.round(x.invert(pointerIn(event)[0])))}
	>
		{#each ticks as tick (tick)}
			<line
				x1={LEFT}
				x2={x(last)}
				y1={y(tick)}
				y2={y(tick)}
				stroke={tick === 0 ? 'var(--ghost)' : 'var(--well)'}
			/>
			<text x={LEFT - 6} y={y(tick)} text-anchor="end">
				{signed(tick, ticks.every(Number.isInteger) ? 0 : 1)}
			</text>
		{/each}
		{#each range(0, last + 1, Math.ceil(22 / Math.max(1, x(1) - x(0)))) as tick (tick)}
			<text x={x(tick)} y={height - AXIS + 12} text-anchor="middle">{tick}</text>
		{/each}
		<line x1={x(step)} x2={x(step)} y2={height - AXIS} stroke="var(--line)" />
		<text x={LEFT} y={height - 7}>{axis}</text>
		{#if ghost}<path d={path(ghost)} fill="none" stroke="var(--soft)" stroke-dasharray="3 3" />{/if}
		<path d={path(values)} fill="none" stroke="var(--ink)" stroke-width="2" stroke-linejoin="round" />
		<circle cx={x(step)} cy={y(values[step])} r="3.5" fill="var(--ink)" />
	</svg>
</div>
