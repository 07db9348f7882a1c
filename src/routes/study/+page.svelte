<script lang="ts">
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { studyOf, StudyPage } from '$lib/features/study/ui';

	const opening = studyOf(getSession());
</script>

{#await opening then study}<StudyPage {study} />{/await}
