<!-- What the header's Share button opens on the Study page. -->
<script lang="ts">
	import InThisBrowser from '$lib/app/ui/saved/InThisBrowser.svelte';
	import ShareAddress from '$lib/app/ui/share/ShareAddress.svelte';
	import ShareDialog from '$lib/app/ui/share/ShareDialog.svelte';
	import { stamp } from '$lib/experiment/document';
	import { STUDY } from '../files/link';
	import type { Study } from './study.svelte';

	const { study, onclose }: { study: Study; onclose: () => void } = $props();
	const { experiment } = $derived(study);

	function document(): unknown {
		const revision = study.session.models.find(experiment!.model)?.revision;
		return stamp(STUDY, { experiment, seen: revision ? { revision } : undefined });
	}
</script>

{#if experiment?.cases.length}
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
{:else}
	<ShareAddress page="/study" {onclose} />
{/if}
