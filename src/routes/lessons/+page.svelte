<script lang="ts">
	import { lessonsPage } from '$lib/features/stories/ui';
</script>

{#await lessonsPage() then { default: LessonsPage }}<LessonsPage />{/await}
