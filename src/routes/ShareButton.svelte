<!-- In the header, on the two pages that hold an experiment. -->
<script lang="ts">
	import InThisBrowser from '$lib/app/ui/saved/InThisBrowser.svelte';
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import ShareDialog from '$lib/app/ui/share/ShareDialog.svelte';
	import { stamp } from '$lib/experiment/document';
	import { SharePlayground } from '$lib/features/playground/ui';
	import { STUDY } from '$lib/features/study';
	import { getStudy } from '$lib/features/study/ui';

	const { route }: { route: string } = $props();
	const session = getSession();
	const study = getStudy();
	const { experiment } = $derived(study);
	let open = $state(false);
	const onclose = (): void => void (open = false);

	function document(): unknown {
		const revision = session.models.find(experiment!.model)?.revision;
		return stamp(STUDY, { experiment, seen: revision ? { revision } : undefined });
	}
</script>

{#if route === '/' || route === '/study'}
	<button
		aria-haspopup="dialog"
		disabled={route === '/study' && !experiment?.cases.length}
		onclick={() => (open = true)}
	>
		Share…
	</button>
{/if}
{#if open && route === '/'}
	<SharePlayground {session} {onclose} />
{:else if open && route === '/study'}
	<ShareDialog
		title="Share this study"
		page="/study"
		filename="experiment.json"
		{document}
		file={() => experiment}
		{onclose}
	>
		<InThisBrowser />
	</ShareDialog>
{/if}
