<!-- What is around every page. It stays while pages change, and so do the model and the work. -->
<script lang="ts">
	import { untrack, type Snippet } from 'svelte';
	import Header from './Header.svelte';
	import ModelNotices from './models/ModelNotices.svelte';
	import { Autosave, lastWork, modelToReopen, setAutosave } from './saved/autosave.svelte';
	import { erasure } from './saved/erase.svelte';
	import Erasing from './saved/Erasing.svelte';
	import { setApp } from './state/app';
	import { Playground, type Setup } from './state/playground.svelte';
	import type { SavedStudy } from './study/saved-study';
	import { Study } from './study/study.svelte';
	import type { PageStorage } from './saved/page-storage.svelte';

	interface Props {
		setup: Setup;
		storage: PageStorage<SavedStudy>;
		/** The page's path below the site, such as `/study`. */
		route: string;
		children: Snippet;
	}

	const { setup, storage, route, children }: Props = $props();

	const { playground } = untrack(() => {
		const last = lastWork();
		// A reload must not put another model under a study that is half done.
		const { cases = [], model } = storage.saved?.experiment ?? {};
		const studied = route === '/study' && cases.length > 0 ? model : undefined;
		const playground = new Playground(setup, studied ?? (last && modelToReopen(last, setup.catalogue[0].id)));
		setAutosave(new Autosave(playground, last));
		return setApp({ playground, study: new Study(storage, playground) });
	});

	$effect(() => {
		if (erasure.begun) playground.engine.client.close();
	});
</script>

{#if erasure.begun}<Erasing />{:else}
	<div class="page">
		<Header {playground} {route} />
		<ModelNotices {playground} />
		{@render children()}
		<footer class="soft">
			A teaching tool, not medical advice. Small models say little about deployed ones. Your text stays on
			this device.
		</footer>
	</div>
{/if}

<style>
	.page {
		--zoom: 1;
		zoom: var(--zoom);
		display: flex;
		flex-direction: column;
		gap: 8px;
		max-width: 1680px;
		min-height: min(100dvh / var(--zoom), 860px);
		margin: 0 auto;
		padding: 8px 16px;
	}
	footer {
		margin: auto 0 -4px;
		font-size: 11.5px;
		line-height: 1.2;
		text-align: center;
	}
	/* A large window gets the same screen larger, not more of it empty. */
	@media (min-width: 1480px) and (min-height: 830px) {
		.page {
			--zoom: 1.15;
		}
	}
	@media (min-width: 1670px) and (min-height: 940px) {
		.page {
			--zoom: 1.3;
		}
	}
	@media (min-width: 1860px) and (min-height: 1050px) {
		.page {
			--zoom: 1.45;
		}
	}
</style>
