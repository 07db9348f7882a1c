<!-- In the header of every page. -->
<script lang="ts">
	import { page } from '$app/state';
	import ShareAnalysis from '$lib/app/ui/analysis/ShareAnalysis.svelte';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import ShareAddress from '$lib/app/ui/share/ShareAddress.svelte';
	import { SharePlayground } from '$lib/features/playground/ui';
	import { shareDialog } from '$lib/features/stories/ui';
	import { ShareStudy, studyOf } from '$lib/features/study/ui';

	const { route }: { route: string } = $props();
	const session = getSession();
	let open = $state(false);
	const onclose = (): void => void (open = false);
</script>

<button aria-haspopup="dialog" onclick={() => (open = true)}>Share…</button>
{#if open}
	{#if route === '/'}
		<SharePlayground {session} {onclose} />
	{:else if route === '/study'}
		{#await studyOf(session) then study}<ShareStudy {study} {onclose} />{/await}
	{:else if route === '/present' || route === '/lessons'}
		{#await shareDialog() then { default: ShareOpenStory }}<ShareOpenStory {route} {onclose} />{/await}
	{:else if page.data.openAnalysis}
		{#await page.data.openAnalysis(session) then host}<ShareAnalysis page={host} {onclose} />{/await}
	{:else}
		<ShareAddress page={route} {onclose} />
	{/if}
{/if}
