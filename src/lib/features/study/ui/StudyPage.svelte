<script lang="ts">
	import { jsonFile } from '$lib/app/analysis/result-file';
	import { megabytes } from '$lib/app/session/download-wording';
	import ExportStep from '$lib/app/ui/analysis/ExportStep.svelte';
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import { totalBytes } from '$lib/model/checkpoint/catalogue';
	import { madeWithOf, withWeights } from '$lib/model/checkpoint/made-with';
	import BaselinePanel from './BaselinePanel.svelte';
	import CasesPanel from './cases/CasesPanel.svelte';
	import ConfirmPanel from './ConfirmPanel.svelte';
	import DiscoverPanel from './DiscoverPanel.svelte';
	import ModelPanel from './ModelPanel.svelte';
	import RepairPanel from './RepairPanel.svelte';
	import RerunNotice from './RerunNotice.svelte';
	import type { Study } from './study.svelte';
	import StudyArrivals from './StudyArrivals.svelte';

	const { study }: { study: Study } = $props();
	const { session } = $derived(study);
	const { entry } = $derived(session.engine);
	const other = $derived(session.models.find(study.otherModel));

	async function load(id: string): Promise<void> {
		// A study is run on the revision that it was made with.
		const made = study.earlier?.model ?? madeWithOf(study.experiment!);
		const found = await session.models.request(id, made && String(made.revision), made?.weightsSha256);
		if (!found) return;
		session.chooseModel(found.id);
		// It may have another name here.
		if (study.otherModel) study.edit({ model: found.id });
	}
</script>

<main class="document">
	<div class="opening">
		<h2>One prompt proves nothing</h2>
		<p>
			Measure a gap on many cases, look for its cause in one half of them, and test what you found on the
			other half.
		</p>
	</div>
	{#if study.otherModel}
		<Notice kind="warning">
			This study is of {other?.title ?? study.otherModel}, and {entry.title} is loaded.
			<button class="link" onclick={() => load(study.otherModel!)}>
				{other ? `Load ${other.title} (${megabytes(totalBytes(other))})` : 'Find that model'}
			</button>, or
			<button class="link" onclick={() => study.edit({ model: entry.id, interventions: [] })}>
				run its cases on {entry.title}
			</button>{#if study.experiment?.interventions.length}, without the changes to the other model{/if}.
		</Notice>
	{/if}
	<StudyArrivals {study} />
	<RerunNotice {study} />
	<CasesPanel {study} />
	<ModelPanel {study} />
	<BaselinePanel {study} />
	<DiscoverPanel {study} />
	<ConfirmPanel {study} />
	<RepairPanel {study} />
	<ExportStep
		page={study}
		number={7}
		more={{ 'experiment.json': () => jsonFile(withWeights(study.experiment!, entry)) }}
		note="Open either here, or rerun it with “biopsy run”."
	/>
</main>
