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
		['/models', 'Models'],
		['/present', 'Present']
	] as const;

	const { engine } = $derived(playground);
</script>

<header class="row">
	<h1>Bias Biopsy</h1>
	<nav aria-label="Pages">
		{#each PAGES as [path, title] (path)}
			<a href={resolve(path)} aria-current={path === route ? 'page' : undefined}>{title}</a>
		{/each}
	</nav>
	{#if route === '/' && engine.loaded}
		<p class="soft tagline">Change one word about a patient. See where a language model’s answer changes.</p>
	{/if}
	<span class="push"></span>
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
</header>

<style>
	header {
		min-height: 30px;
	}
	h1 {
		font: 650 20px/1 var(--serif);
	}
	nav {
		display: flex;
		flex-wrap: wrap;
		gap: 2px;
	}
	a {
		padding: 4px 9px;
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
		.tagline {
			display: none;
		}
	}
</style>
