<!-- A heatmap's key among a page's own text and controls. -->
<script lang="ts">
	import { entryWidth, KEY_LINE, type Ramp } from './parts/key';
	import Key from './parts/Key.svelte';

	const ramp: Ramp = $props();
</script>

<svg width={entryWidth(ramp)} height={KEY_LINE}><Key entries={[ramp]} /></svg>
