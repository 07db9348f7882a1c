<!-- The header's button on the Study page. -->
<script lang="ts">
	import InThisBrowser from '$lib/app/ui/saved/InThisBrowser.svelte';
	import ShareDialog from '$lib/app/ui/share/ShareDialog.svelte';
	import { stamp } from '$lib/experiment/document';
	import { STUDY } from '../files/link';
	import type { Study } from './study.svelte';

	const { study }: { study: Study } = $props();
	const { experiment } = $derived(study);
	let open = $state(false);

	function document(): unknown {
		const revision = study.session.models.find(experiment!.model)?.revision;
		return stamp(STUDY, { experiment, seen: revision ? { revision } : undefined });
	}
</script>

<button aria-haspopup="dialog" disabled={!experiment?.cases.length} onclick={() => (open = true)}>
	Share…
</button>
{#if open}
	<ShareDialog
		title="Share this study"
		page="/study"
		filename="experiment.json"
		{document}
		file={() => experiment}
		onclose={() => (open = false)}
	>
		<InThisBrowser />
	</ShareDialog>
{/if}
