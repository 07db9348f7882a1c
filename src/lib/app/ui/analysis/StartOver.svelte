<!-- The way back to an analysis's defaults. -->
<script lang="ts">
	import Confirm from '../widgets/Confirm.svelte';

	const { page }: { page: { clear(): void } } = $props();
</script>

<div class="small soft">
	Your text and results are saved in this browser. After an edit, results return when you change it back.
	<Confirm
		link
		label="Start over"
		question="This erases all your edits and results on this page, and cannot be undone. Other pages keep their work."
		onconfirm={() => page.clear()}
	/>
</div>
