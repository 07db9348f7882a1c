<script lang="ts">
	import { base } from '$app/paths';
	import { page } from '$app/state';
	import { onMount, type Snippet } from 'svelte';
	import '../app.css';
	import { startServiceWorker } from '$lib/app/ui/offline/register';
	import { erasure } from '$lib/app/ui/saved/erase.svelte';
	import { PageStorage } from '$lib/app/ui/saved/page-storage.svelte';
	import SavingNotices from '$lib/app/ui/saved/SavingNotices.svelte';
	import { fetchSetup, type Setup } from '$lib/app/ui/session/setup';
	import Starting from '$lib/app/ui/Starting.svelte';
	import { messageOf } from '$lib/experiment/errors';
	import { SAVED_STUDY, type SavedStudy } from '$lib/features/study/ui';
	import Shell from './Shell.svelte';

	const { children }: { children: Snippet } = $props();

	let opened = $state.raw<[Setup, PageStorage<SavedStudy>]>();
	let failure = $state<string>();
	const route = $derived(page.route.id ?? '');

	onMount(async () => {
		erasure.follow();
		const site = new URL(`${base}/`, location.href).href;
		await startServiceWorker(site);
		Promise.all([fetchSetup(site, location.search), PageStorage.open(SAVED_STUDY)]).then(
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
		<SavingNotices {route} />
		{@render children()}
	</Shell>
{:else}
	<Starting {failure} />
{/if}
