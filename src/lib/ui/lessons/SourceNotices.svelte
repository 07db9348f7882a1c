<script lang="ts">
	import Notice from '../controls/Notice.svelte';
	import { packOf, type Source } from './source.svelte';

	/** With `packs`, the classroom pack takes over once it runs, so there is nothing to switch. */
	const { source, packs }: { source: Source; packs?: boolean } = $props();
	const { host, entry } = $derived(source);
</script>

{#if source.failure && !source.engine.live}
	<Notice kind="error">
		This lesson’s ready-made results did not load ({source.failure}), so it needs the model.
		<button class="link" onclick={() => source.load()}>Try again</button>
	</Notice>
{/if}
{#if source.engine !== host.engine && !(packs && packOf(host, entry.id))}
	<Notice kind="warning">
		This lesson is about {entry.title}, and the page has {host.engine.entry.title}. Only the lesson’s own
		choices will work.
		{#if host.models.find(entry.id)}
			<button class="link" onclick={() => host.chooseModel(entry.id)}>Switch to {entry.title}</button>
		{/if}
	</Notice>
{/if}
