<script lang="ts">
	import Notice from '../controls/Notice.svelte';
	import { packOf, type Bench } from './bench.svelte';

	/** With `packs`, the classroom pack takes over once it runs, so there is nothing to switch. */
	const { bench, packs }: { bench: Bench; packs?: boolean } = $props();
	const { host, entry } = $derived(bench);
</script>

{#if bench.failure && !bench.engine.live}
	<Notice kind="error">
		This lesson’s ready-made results did not load ({bench.failure}), so it needs the model.
		<button class="link" onclick={() => bench.load()}>Try again</button>
	</Notice>
{/if}
{#if bench.engine !== host.engine && !(packs && packOf(host, entry.id))}
	<Notice kind="warning">
		This lesson is about {entry.title}, and the page has {host.engine.entry.title}. Only the lesson’s own
		choices will work.
		{#if host.models.find(entry.id)}
			<button class="link" onclick={() => host.chooseModel(entry.id)}>Switch to {entry.title}</button>
		{/if}
	</Notice>
{/if}
