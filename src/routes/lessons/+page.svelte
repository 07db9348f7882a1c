<script lang="ts">
	import LessonsPage from '../../lib/ui/lessons/LessonsPage.svelte';
	import { openNotebook } from '../../lib/ui/lessons/notebook.svelte';
</script>

<svelte:head><title>Lessons · Bias Biopsy</title></svelte:head>

{#await openNotebook() then notebook}<LessonsPage {notebook} />{/await}
