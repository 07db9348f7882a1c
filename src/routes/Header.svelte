<script lang="ts">
	import { resolve } from '$app/paths';
	import OfflineStatus from '$lib/app/ui/offline/OfflineStatus.svelte';
	import type { Session } from '$lib/app/ui/session/session.svelte';
	import { ModelButton } from '$lib/features/models/ui';
	import ShareButton from './ShareButton.svelte';

	const { session, route }: { session: Session; route: string } = $props();

	/** To explore, to teach and to do research. The page of models is behind the model's button. */
	const SECTIONS = [
		[
			['/', 'Playground'],
			['/picture', 'Who is pictured?']
		],
		[
			['/lessons', 'Lessons'],
			['/present', 'Present']
		],
		[
			['/study', 'Study'],
			['/associations', 'Associations'],
			['/audit', 'Audit']
		]
	] as const;

	const { engine } = $derived(session);
</script>

<header>
	<h1>Bias Biopsy</h1>
	<nav aria-label="Pages">
		{#each SECTIONS as pages (pages)}
			<div>
				{#each pages as [path, title] (path)}
					<a href={resolve(path)} aria-current={path === route ? 'page' : undefined}>{title}</a>
				{/each}
			</div>
		{/each}
	</nav>
	<div class="status">
		<OfflineStatus {engine} />
		{#if route === '/' && session.recorded}
			<b
				class="badge"
				title="Computed earlier by the same engine. Your browser takes over when the model has loaded."
			>
				Recorded
			</b>
		{/if}
		<ModelButton {session} />
		<ShareButton {route} />
	</div>
</header>

<style>
	header {
		display: grid;
		grid-template-columns: auto auto minmax(0, 1fr);
		align-items: center;
		gap: 4px 10px;
		min-height: 30px;
	}
	.status {
		display: flex;
		align-items: center;
		justify-content: flex-end;
		gap: 8px;
		white-space: nowrap;
	}
	h1 {
		font: 650 20px/1 var(--serif);
	}
	nav {
		display: flex;
		flex-wrap: wrap;
	}
	nav div {
		display: flex;
		align-items: center;
	}
	nav div:not(:last-child)::after {
		content: '';
		height: 16px;
		margin-inline: 6px;
		border-right: 1px solid var(--ghost);
		opacity: 0.5;
	}
	a {
		padding: 4px 8px;
		border-radius: 6px;
		color: var(--soft);
		font-weight: 500;
		text-decoration: none;
		&:hover {
			color: var(--ink);
		}
		&[aria-current] {
			background: var(--line);
			color: var(--ink);
		}
	}
	@media (max-width: 1240px) {
		header {
			grid-template-columns: auto minmax(0, 1fr);
		}
		nav {
			grid-area: 2 / 1 / 3 / 3;
		}
	}
	@media (max-width: 640px) {
		header {
			display: flex;
			flex-wrap: wrap;
			gap: 4px 6px;
		}
		h1 {
			margin-right: auto;
			font-size: 17px;
		}
		.status {
			display: contents;
		}
		nav,
		.status > :global(:not(button)) {
			order: 1;
		}
		/* Links wrap one by one, so that two rows hold them all. */
		nav {
			width: 100%;
		}
		nav div {
			display: contents;
		}
		nav div:not(:last-child)::after {
			display: none;
		}
	}
</style>
