<!-- In the header, on the two pages that hold an experiment. -->
<script lang="ts">
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { SharePlayground } from '$lib/features/playground/ui';
	import { ShareStudy, studyOf } from '$lib/features/study/ui';

	const { route }: { route: string } = $props();
	const session = getSession();
	let open = $state(false);
</script>

{#if route === '/'}
	<button aria-haspopup="dialog" onclick={() => (open = true)}>Share…</button>
	{#if open}<SharePlayground {session} onclose={() => (open = false)} />{/if}
{:else if route === '/study'}
	{#await studyOf(session) then study}<ShareStudy {study} />{/await}
{/if}
