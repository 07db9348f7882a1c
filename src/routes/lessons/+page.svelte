<script lang="ts">
	import { LessonsPage, openNotebook } from '$lib/features/stories/ui';
</script>

<svelte:head><title>Lessons · Bias Biopsy</title></svelte:head>

{#await openNotebook() then notebook}<LessonsPage {notebook} />{/await}
