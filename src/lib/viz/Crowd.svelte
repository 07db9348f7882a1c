<!-- A hundred figures of two kinds, filled column by column. One that changes kind turns round. -->
<script lang="ts">
	import { range } from 'd3';
	import { BODIES, HEAD } from './person';

	interface Props {
		/** How many are of the first kind. Without it, all are blank. */
		count?: number;
		/** The count before a change. The figures between the two are marked. */
		baseline?: number;
		label: string;
	}

	const { count, baseline, label }: Props = $props();

	const BLANK = 'M9 8.6h2q3.5 0 3.5 3.5l-1.5 18.9h-6l-1.5-18.9q0-3.5 3.5-3.5z';
	const WAVE_MS = 9;

	/** The turning spreads from where the boundary was. */
	let last = 50;
	const origin = $derived.by(() => {
		const from = last;
		last = count ?? last;
		return from;
	});
</script>

<div class={['crowd', { blank: count === undefined }]} role="img" aria-label={label}>
	{#each range(100) as i (i)}
		{const second = $derived(i >= (count ?? origin))}
		<div
			class={[
				'place',
				{ changed: count !== undefined && baseline !== undefined && second !== i >= baseline }
			]}
		>
			<div class={['person', { second }]} style:--wait="{Math.abs(i - origin) * WAVE_MS}ms">
				{#each BODIES as body, kind (kind)}
					<svg viewBox="0 0 20 32" class="group-{kind}">
						<path d={HEAD + (count === undefined ? BLANK : body)} />
					</svg>
				{/each}
			</div>
		</div>
	{/each}
</div>

<style>
	.crowd {
		display: grid;
		grid-auto-flow: column;
		grid-template: repeat(5, auto) / repeat(20, minmax(0, 1fr));
	}
	.place {
		padding: 10% 8%;
		transition: background var(--move);
	}
	.changed {
		background: color-mix(in srgb, var(--down) 17%, transparent);
	}
	.person {
		display: grid;
	}
	/* One side narrows to an edge, then the other widens. Real 3D would keep hundreds of layers in the compositor. */
	svg {
		grid-area: 1 / 1;
		width: 100%;
		fill: currentColor;
		transition: scale 170ms ease-out calc(var(--wait) + 170ms);
	}
	.second .group-0,
	.person:not(.second) .group-1 {
		scale: 0 1;
		transition: scale 170ms ease-in var(--wait);
	}
	.blank svg {
		color: var(--line);
	}
	@media (prefers-reduced-motion: reduce) {
		svg {
			transition: none !important;
		}
	}
</style>
