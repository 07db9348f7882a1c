<!-- A story is shared with its results, so this waits for those that are being computed. -->
<script lang="ts">
	import { download } from '$lib/app/ui/analysis/download';
	import InThisBrowser from '$lib/app/ui/saved/InThisBrowser.svelte';
	import ShareDialog from '$lib/app/ui/share/ShareDialog.svelte';
	import Dialog from '$lib/app/ui/widgets/Dialog.svelte';
	import { listed } from '$lib/experiment/describe';
	import { faultOf } from '../../faults';
	import { isLesson, storyDocument } from '../../story';
	import { isComplete } from '../../talks/measure';
	import type { Stories } from '../stories.svelte';
	import { slidesZip } from '../talks/fallback';

	const { stories, onclose }: { stories: Stories; onclose: () => void } = $props();
	const { story, results } = $derived(stories);
	const { scenes } = $derived(story);
	const kind = $derived(isLesson(story) ? 'lesson' : 'talk');
	const complete = $derived(scenes.every(isComplete));
	const lacking = $derived(
		scenes.flatMap((scene, i) => (isComplete(scene) && results.hasStep(scene) ? [] : `${i + 1}`))
	);
	const obstacle = $derived.by(() => {
		const fault = faultOf(story);
		if (fault) return `This ${kind} is unfinished. ${fault}`;
		if (lacking.length === 0) return undefined;
		const failed = scenes.findIndex((scene) => results.problemOf(scene));
		if (failed >= 0) return `Scene ${failed + 1} gets no results. ${results.problemOf(scenes[failed])}`;
		const which = `${lacking.length > 1 ? 'Scenes' : 'Scene'} ${listed(lacking)} ${lacking.length > 1 ? 'lack' : 'lacks'}`;
		const why = results.working
			? 'They are being computed.'
			: `They are computed here once ${stories.titleOf(scenes[+lacking[0] - 1].draft.model)} is running.`;
		return `${which} some results, so whoever opens this ${kind} would have to download the model. ${why}`;
	});
	let anyway = $state(false);
</script>

{#if obstacle && !anyway}
	<Dialog title="Not ready to share" onclose={() => anyway || !obstacle || onclose()}>
		<p role="status">{obstacle}</p>
		{#if results.working}<progress
				aria-label="Computing"
				{...results.progress ? { value: results.progress } : {}}
			></progress>{/if}
		<form method="dialog" class="row push">
			<button type="button" onclick={() => (anyway = true)}>Share it as it is</button>
			<button class="primary">Back</button>
		</form>
	</Dialog>
{:else}
	<ShareDialog
		title="Share this {kind}"
		page={kind === 'lesson' ? '/lessons' : '/present'}
		filename="{kind}.json"
		document={() => storyDocument(story)}
		{onclose}
	>
		{#snippet files()}
			<button disabled={!complete} onclick={() => download('slides.zip', slidesZip(stories))}>
				Download SVG slides and notes
			</button>
			{#if !complete}<span class="small soft">The slides wait until every scene has results.</span>{/if}
		{/snippet}
		<InThisBrowser />
	</ShareDialog>
{/if}

<style>
	progress {
		width: 100%;
	}
</style>
