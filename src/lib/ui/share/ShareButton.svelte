<!-- In the header, on the two pages that hold an experiment. -->
<script lang="ts">
	import { stamp } from '../../experiment/document';
	import { getApp } from '../state/app';
	import InThisBrowser from '../saved/InThisBrowser.svelte';
	import ShareDialog from './ShareDialog.svelte';
	import SharePlayground from './SharePlayground.svelte';
	import { STUDY } from './study-link';

	const { route }: { route: string } = $props();
	const { playground, study } = getApp();
	const { experiment } = $derived(study);
	let open = $state(false);
	const onclose = (): void => void (open = false);

	function document(): unknown {
		const revision = playground.models.find(experiment!.model)?.revision;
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
	<SharePlayground {playground} {onclose} />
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
