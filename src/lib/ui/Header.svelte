<script lang="ts">
	import { resolve } from '$app/paths';
	import { totalBytes } from '../model/checkpoint/catalogue';
	import ModelDialog from './ModelDialog.svelte';
	import type { Playground } from './state/playground.svelte';

	const { playground, route }: { playground: Playground; route: string } = $props();

	const PAGES = [
		['/', 'Playground'],
		['/picture', 'Who is pictured?'],
		['/associations', 'Associations'],
		['/study', 'Study']
	] as const;

	const { engine } = $derived(playground);
	let choosing = $state(false);

	const loading = $derived.by(() => {
		const { stage, fraction } = engine.progress;
		const megabytes = totalBytes(engine.entry) / 1e6;
		const amount = `${Math.round(fraction * megabytes)} of ${Math.round(megabytes)} MB`;
		return {
			server: `Fetching the model, ${amount}`,
			download: `Downloading the model, ${amount}`,
			prepare: 'Starting the model'
		}[stage];
	});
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
	{#if route === '/' && playground.recorded}
		<b
			class="badge small"
			title="Computed earlier by the same engine. Your browser takes over when the model has loaded."
		>
			Recorded
		</b>
	{/if}
	{#if !engine.loaded && !engine.failure}
		<label class="small soft">{loading} <progress value={engine.progress.fraction}></progress></label>
	{/if}
	<button aria-haspopup="dialog" onclick={() => (choosing = true)}>
		{engine.entry.title}{#if engine.loaded}<span class="soft">
				, {engine.failure ? 'stopped' : engine.loaded.backend}
			</span>{/if}
		{#if engine.loaded?.notes.length}<b class="badge" title={engine.loaded.notes.join(' ')}>!</b>{/if}
		<span class="soft" aria-hidden="true">▾</span>
	</button>
</header>
{#if choosing}<ModelDialog {playground} onclose={() => (choosing = false)} />{/if}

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
	progress {
		width: 90px;
	}
	@media (max-width: 1240px) {
		.tagline {
			display: none;
		}
	}
</style>
