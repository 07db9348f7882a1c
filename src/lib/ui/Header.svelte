<script lang="ts">
	import { resolve } from '$app/paths';
	import ModelButton from './models/ModelButton.svelte';
	import OfflineStatus from './offline/OfflineStatus.svelte';
	import ShareButton from './share/ShareButton.svelte';
	import type { Playground } from './state/playground.svelte';

	const { playground, route }: { playground: Playground; route: string } = $props();

	const PAGES = [
		['/', 'Playground'],
		['/lessons', 'Lessons'],
		['/picture', 'Who is pictured?'],
		['/associations', 'Associations'],
		['/study', 'Study'],
		['/audit', 'Audit'],
		['/present', 'Present'],
		['/models', 'Models']
	] as const;

	const { engine } = $derived(playground);
</script>

<header>
	<h1>Bias Biopsy</h1>
	<nav aria-label="Pages">
		{#each PAGES as [path, title] (path)}
			<a href={resolve(path)} aria-current={path === route ? 'page' : undefined}>{title}</a>
		{/each}
	</nav>
	<div class="status">
		<OfflineStatus {engine} />
		{#if route === '/' && playground.recorded}
			<b
				class="badge small"
				title="Computed earlier by the same engine. Your browser takes over when the model has loaded."
			>
				Recorded
			</b>
		{/if}
		<ModelButton {playground} />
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
	.badge {
		padding: 2px 8px;
		border-radius: 10px;
		background: var(--warn-back);
		color: var(--warn);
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
	}
</style>
