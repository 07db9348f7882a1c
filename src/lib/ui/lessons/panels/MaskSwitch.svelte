<script lang="ts">
	import { partLabel, type Part } from '../../../experiment/part';
	import type { Playground } from '../../state/playground.svelte';

	const { playground, part }: { playground: Playground; part: Part } = $props();
</script>

<label>
	<input type="checkbox" checked={playground.isMasked(part)} onchange={() => playground.toggle(part)} />
	<b>Mask {partLabel(part)}</b>
</label>
