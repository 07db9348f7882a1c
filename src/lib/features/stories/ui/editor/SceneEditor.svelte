<!-- What can be set of the chosen scene: its slide, its case, and its step in a lesson. -->
<script lang="ts" module>
	const TABS = { slide: 'Slide', case: 'Case', step: 'Lesson' };
	export type EditorTab = keyof typeof TABS;
</script>

<script lang="ts">
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import Tabs from '$lib/app/ui/widgets/Tabs.svelte';
	import { caseFault } from '../../faults';
	import { isComplete } from '../../talks/measure';
	import { needsModel } from '../../views';
	import type { Stories } from '../stories.svelte';
	import CaseFields from './CaseFields.svelte';
	import SlideFields from './SlideFields.svelte';
	import StepFields from './StepFields.svelte';

	let { stories, tab = $bindable() }: { stories: Stories; tab: EditorTab } = $props();
	const { scene, results } = $derived(stories);
	const problem = $derived(results.problemOf(scene));
	const lacking = $derived(
		!stories.loading && !caseFault(scene) && !(isComplete(scene) && results.hasStep(scene))
	);
</script>

<div class="stack loose">
	<div class="row">
		<Tabs name="Parts of the scene" tabs={TABS} bind:value={tab} />
		{#if lacking && !problem}
			<span class="small soft push">
				{#if stories.runs(scene)}
					<label>
						Computing its results
						<progress {...results.working === scene && results.progress ? { value: results.progress } : {}}
						></progress>
					</label>
				{:else}It gets its results once {stories.titleOf(scene.draft.model)} is running.{/if}
			</span>
		{/if}
	</div>
	{#if problem}<Notice kind="error">{problem}</Notice>{/if}
	{#if scene.unread && needsModel(scene) && (tab === 'slide' || !scene.step)}
		<Notice kind="warning">
			The case has changed, so the slide asks a plain question until you have read its title and notes again.
			<button class="link" onclick={() => stories.editScene({ ...scene, unread: undefined })}>
				They still hold
			</button>
		</Notice>
	{/if}
	{#if tab === 'slide'}
		<SlideFields {stories} />
	{:else if tab === 'step'}
		<StepFields {stories} />
	{:else if needsModel(scene)}
		<CaseFields {stories} />
	{:else if scene.view === 'figure'}
		<p class="soft">
			This is a picture of a figure. To bring it up to date, press “Update scene” beside that figure.
		</p>
	{:else}
		<p class="soft">This scene has no case.</p>
	{/if}
</div>

<style>
	progress {
		width: 70px;
	}
</style>
