<script lang="ts">
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { partLabel, type Part } from '$lib/experiment/part';

	const { session, part }: { session: Session; part: Part } = $props();
</script>

<label>
	<input type="checkbox" checked={session.isMasked(part)} onchange={() => session.toggle(part)} />
	<b>Mask {partLabel(part)}</b>
</label>
