<!-- What is around every page. It stays while pages change, and so do the model and the work. -->
<script lang="ts">
	import { untrack, type Snippet } from 'svelte';
	import { Autosave, lastWork, modelToReopen, setAutosave } from '$lib/app/ui/saved/autosave.svelte';
	import { erasure } from '$lib/app/ui/saved/erase.svelte';
	import Erasing from '$lib/app/ui/saved/Erasing.svelte';
	import { setSceneButton } from '$lib/app/ui/scene-offer';
	import { Session, setSession } from '$lib/app/ui/session/session.svelte';
	import type { Setup } from '$lib/app/ui/session/setup';
	import { ModelNotices } from '$lib/features/models/ui';
	import { SaveScene } from '$lib/features/stories/ui';
	import Header from './Header.svelte';

	interface Props {
		setup: Setup;
		/** To open with, in place of the playground's last. */
		firstModel?: string;
		/** The page's path below the site, such as `/study`. */
		route: string;
		children: Snippet;
	}

	const { setup, firstModel, route, children }: Props = $props();

	const session = untrack(() => {
		const last = lastWork();
		const session = new Session(setup, firstModel ?? (last && modelToReopen(last, setup.catalogue[0].id)));
		setAutosave(new Autosave(session, last));
		return setSession(session);
	});

	setSceneButton(SaveScene);

	$effect(() => {
		if (erasure.begun) session.engine.client.close();
	});
</script>

{#if erasure.begun}<Erasing />{:else}
	<div class="page">
		<Header {session} {route} />
		<ModelNotices {session} />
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
