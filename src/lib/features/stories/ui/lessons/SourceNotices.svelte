<script lang="ts">
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import type { LessonSource } from './source.svelte';

	const { source }: { source: LessonSource } = $props();
	const { host, entry } = $derived(source);
</script>

{#if source.loan.failure && !source.engine.live}
	<Notice kind="error">
		This lesson’s recorded results did not load ({source.loan.failure}), so it needs the model.
		<button class="link" onclick={() => source.loan.load()}>Try again</button>
	</Notice>
{/if}
{#if source.otherModel}
	<Notice kind="warning">
		This lesson is about {entry.title}, and the page has {host.engine.entry.title}. Only what the lesson has
		recorded will work.
		{#if host.models.find(entry.id)}
			<button class="link" onclick={() => host.chooseModel(entry.id)}>Switch to {entry.title}</button>
		{/if}
	</Notice>
{/if}
