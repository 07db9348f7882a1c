<!-- Beside a map that holds estimates: says so, and runs all its cells or stops doing that. -->
<script lang="ts" module>
	export const ESTIMATES_NOTE = 'A small round cell is an estimate by gradient, and can be far off.';
</script>

<script lang="ts">
	import type { MapExtent } from './map-extent.svelte';

	interface Props {
		extent: MapExtent;
		/** Of the progress bar. */
		name: string;
		/** How many of the cells have been run. */
		exact: number;
		total: number;
		/** Before the button. */
		caption?: string;
	}

	const { extent, name, exact, total, caption = 'Round: estimated' }: Props = $props();
</script>

{#if exact < total}
	<span class="small soft" title="{exact} of {total} cells are measured. {ESTIMATES_NOTE}">
		{caption}
		{#if extent.all}<progress aria-label={name} value={exact} max={total}></progress>{/if}
		<button class="link" onclick={() => extent.toggle()}>{extent.all ? 'Stop' : 'Measure all'}</button>
	</span>
{/if}

<style>
	span {
		display: flex;
		align-items: center;
		gap: 8px;
	}
	progress {
		width: 40px;
	}
</style>
