<!-- Above every page: all that has gone wrong with saving. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import type { Pathname } from '$app/types';
	import Notice from '../widgets/Notice.svelte';
	import { PageStorage } from './page-storage.svelte';
	import SetAside from './SetAside.svelte';
	import { openShelves } from './shelf.svelte';

	/** The page's path below the site, such as `/study`. */
	const { route }: { route: string } = $props();
</script>

{#each openShelves as shelf (shelf)}
	{const { title, pages, rescue } = shelf.format}
	{const atHome = $derived(pages[0] === route)}
	<!-- A reload on any page would lose unsaved work, so every page says so. -->
	{#if shelf.unsaved.length > 0 || (shelf.failed && atHome && rescue)}
		<Notice kind="error">
			This browser is not saving {title}, so a reload would lose your latest changes.
			{#if atHome}{rescue}{:else if rescue}<a href={resolve(pages[0] as Pathname)}>Go to {title}</a>{/if}
		</Notice>
	{/if}
	{#if atHome && shelf instanceof PageStorage && shelf.unusable}
		<Notice kind="warning">
			{shelf.unusable === 'outdated'
				? 'Bias Biopsy was updated since this page’s results were saved, so they must be computed again.'
				: 'Some saved results were damaged, so they must be computed again.'}
			What you entered is kept.
		</Notice>
	{/if}
	{#if pages.includes(route)}
		{#each shelf.aside as revision (revision.key)}<SetAside {shelf} {revision} />{/each}
	{/if}
{/each}
