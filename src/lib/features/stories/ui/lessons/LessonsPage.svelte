<script lang="ts">
	import { setSceneButton } from '$lib/app/ui/scene-offer';
	import Lessons from './Lessons.svelte';
	import { openNotebook } from './notebook.svelte';

	// The figures here name students.
	setSceneButton(undefined);
</script>

{#await openNotebook() then notebook}<Lessons {notebook} />{/await}
