<script lang="ts">
	import { StudyPage } from '$lib/features/study/ui';
</script>

<svelte:head><title>Study · Bias Biopsy</title></svelte:head>

<StudyPage />
