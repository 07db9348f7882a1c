<!-- The header's Share, in the editor and among the lessons. An address alone reaches only a lesson that the site ships. -->
<script lang="ts">
	import { page } from '$app/state';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import ShareAddress from '$lib/app/ui/share/ShareAddress.svelte';
	import ShareDialog from '$lib/app/ui/share/ShareDialog.svelte';
	import { isShipped, storyDocument } from '../story';
	import ShareStory from './editor/ShareStory.svelte';
	import { routeOf } from './lessons/address';
	import { openNotebook } from './lessons/notebook.svelte';
	import { storiesOf } from './stories.svelte';

	const { route, onclose }: { route: string; onclose: () => void } = $props();
	const session = getSession();
</script>

{#if route === '/present'}
	{#await storiesOf(session) then stories}
		{#if stories.story.scenes.length > 0}<ShareStory {stories} {onclose} />{:else}<ShareAddress
				page={route}
				{onclose}
			/>{/if}
	{/await}
{:else}
	{#await openNotebook() then notebook}
		{const lesson = notebook.find(page.url.searchParams.get('lesson'))}
		{#if lesson && !isShipped(lesson)}
			<ShareDialog
				title="Share this lesson"
				page={route}
				filename="lesson.json"
				document={() => storyDocument(lesson)}
				{onclose}
			/>
		{:else}
			<ShareAddress page={routeOf({ lesson: lesson?.basis })} {onclose} />
		{/if}
	{/await}
{/if}
