<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { studyOf } from './study.svelte';

	const session = getSession();

	async function toStudy(): Promise<void> {
		(await studyOf(session)).testChanges();
		void goto(resolve('/study'));
	}
</script>

<button class="small" title="Take these changes to the Study page" onclick={toStudy}>
	Test on many cases
</button>
