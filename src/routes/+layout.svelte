<script lang="ts">
	import { base } from '$app/paths';
	import { page } from '$app/state';
	import { onMount, type Snippet } from 'svelte';
	import '../app.css';
	import { messageOf } from '../lib/experiment/errors';
	import { startServiceWorker } from '../lib/ui/offline/register';
	import Shell from '../lib/ui/Shell.svelte';
	import Starting from '../lib/ui/Starting.svelte';
	import type { Setup } from '../lib/ui/state/playground.svelte';
	import { fetchSetup } from '../lib/ui/state/setup';
	import { STUDY_STORAGE, type SavedStudy } from '../lib/ui/study/saved-study';
	import { erasure } from '../lib/ui/saved/erase.svelte';
	import OtherTab from '../lib/ui/saved/OtherTab.svelte';
	import { PageStorage } from '../lib/ui/saved/page-storage.svelte';
	import UnreadableNotice from '../lib/ui/saved/UnreadableNotice.svelte';

	const { children }: { children: Snippet } = $props();

	let opened = $state.raw<[Setup, PageStorage<SavedStudy>]>();
	let failure = $state<string>();
	const route = $derived(page.route.id ?? '');

	onMount(async () => {
		erasure.follow();
		const site = new URL(`${base}/`, location.href).href;
		await startServiceWorker(site);
		Promise.all([fetchSetup(site, location.search), PageStorage.open('study', STUDY_STORAGE)]).then(
			(value) => (opened = value),
			(error) => (failure = messageOf(error))
		);
	});
</script>

<svelte:head>
	<title>Bias Biopsy</title>
	<meta
		name="description"
		content="Swap one word in a clinical vignette and see where a language model’s answer changes."
	/>
</svelte:head>

{#if opened}
	<Shell setup={opened[0]} storage={opened[1]} {route}>
		<OtherTab {route} />
		<UnreadableNotice {route} />
		{@render children()}
	</Shell>
{:else}
	<Starting {failure} />
{/if}
