<script lang="ts">
	import StudyPage from '../../lib/ui/study/StudyPage.svelte';
</script>

<svelte:head><title>Study · Bias Biopsy</title></svelte:head>

<StudyPage />
