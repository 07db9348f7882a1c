<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { getStudy } from './study.svelte';

	const study = getStudy();

	function toStudy(): void {
		study.testChanges();
		void goto(resolve('/study'));
	}
</script>

<button class="small" title="Take these changes to the Study page" onclick={toStudy}>
	Test on many cases
</button>
