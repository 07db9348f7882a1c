<script lang="ts">
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { storiesOf } from '../stories.svelte';
	import StoryEditor from './StoryEditor.svelte';

	const session = getSession();
</script>

{#await storiesOf(session) then stories}<StoryEditor {stories} />{/await}
