<!-- One bar in a table's cell. -->
<script lang="ts">
	import type { Bar } from '$lib/viz/bars/bars';
	import ChartView from '$lib/viz/ChartView.svelte';

	const bar: Bar = $props();
</script>

<ChartView chart={{ kind: 'bars', groups: [{ bars: [{ ...bar }] }], room: 72 }} />
