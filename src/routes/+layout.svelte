<script lang="ts">
	import { base } from '$app/paths';
	import { page } from '$app/state';
	import { onMount, type Snippet } from 'svelte';
	import '../app.css';
	import { startServiceWorker } from '$lib/app/ui/offline/register';
	import { erasure } from '$lib/app/ui/saved/erase.svelte';
	import SavingNotices from '$lib/app/ui/saved/SavingNotices.svelte';
	import { fetchSetup, type Setup } from '$lib/app/ui/session/setup';
	import Starting from '$lib/app/ui/Starting.svelte';
	import { messageOf } from '$lib/experiment/errors';
	import { PAGES } from './pages';
	import Shell from './Shell.svelte';

	const { children }: { children: Snippet } = $props();

	let opened = $state.raw<[Setup, string | undefined]>();
	let failure = $state<string>();
	const route = $derived(page.route.id ?? '');
	const { title, description } = $derived(PAGES[route] ?? PAGES['/']);

	onMount(async () => {
		erasure.follow();
		const site = new URL(`${base}/`, location.href).href;
		await startServiceWorker(site);
		// A page's `load` may give a way to find the model that its saved work needs.
		Promise.all([fetchSetup(site, location.search), page.data.firstModel?.()]).then(
			(value) => (opened = value),
			(error) => (failure = messageOf(error))
		);
	});
</script>

<!-- Here and not in each page, since only this much is prerendered, and a chat program runs no script. -->
<svelte:head>
	<title>{title} · Bias Biopsy</title>
	<meta name="description" content={description} />
	<meta property="og:title" content={title} />
	<meta property="og:description" content={description} />
</svelte:head>

{#if opened}
	<Shell setup={opened[0]} firstModel={opened[1]} {route}>
		<SavingNotices {route} />
		{@render children()}
	</Shell>
{:else}
	<Starting {failure} />
{/if}
