<script lang="ts">
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import Panel from '$lib/app/ui/widgets/Panel.svelte';
	import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
	import AddPanel from './AddPanel.svelte';
	import BackendField from './BackendField.svelte';
	import { Downloads } from './downloads.svelte';
	import { byKind } from './kinds';
	import ModelCard from './ModelCard.svelte';
	import SpeedPanel from './SpeedPanel.svelte';
	import StoragePanel from './StoragePanel.svelte';

	const session = getSession();
	const { models } = session;
	const downloads = new Downloads(session);

	const stage = $derived(session.engine.progress.stage);
	$effect(() => {
		void [session.engine.holding, stage];
		void downloads.refresh();
	});

	function use(entry: CatalogueEntry): void {
		models.agree(entry);
		session.chooseModel(entry.id);
		// A download that is under way gives way to a folder with the same files.
		if (session.engine.failure || session.engine.loading) session.loader.restart();
	}
</script>

<!-- Another tab may have changed what is stored. -->
<svelte:window onfocus={() => downloads.refresh()} />

<main class="document">
	<div class="opening">
		<h2>Choose a model</h2>
		<p>
			Every page uses the model that you choose here. It is downloaded once and runs on this device, so your
			text never leaves it.
		</p>
	</div>
	{#if downloads.error}<Notice kind="error">{downloads.error}</Notice>{/if}
	{#each byKind(models.entries) as { label, entries } (label)}
		<h2 class="kind">{label}</h2>
		<ul aria-label={label}>
			{#each entries as entry (entry.id)}
				<ModelCard {entry} {session} {downloads} onuse={use} />
			{/each}
		</ul>
	{/each}
	<AddPanel {models} onuse={use} />
	<div class="abreast">
		<StoragePanel {downloads} />
		<Panel title="What runs it"><BackendField {session} /></Panel>
	</div>
	<SpeedPanel {session} />
</main>

<style>
	.kind {
		margin: 4px 2px -4px;
		font-size: 14px;
		font-weight: 650;
	}
	ul {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(min(100%, 240px), 1fr));
		gap: 12px;
	}
	.abreast {
		align-items: stretch;
		gap: 12px;
	}
</style>
