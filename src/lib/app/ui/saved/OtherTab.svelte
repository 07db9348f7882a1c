<!-- A page keeps one piece of work. When two tabs have it, the user says which goes on. -->
<script lang="ts">
	import Notice from '../widgets/Notice.svelte';
	import { overtaken } from './page-storage.svelte';

	/** `route` is such as `/study`, whose storage is named `study`. */
	const { route }: { route: string } = $props();
	const storage = $derived(overtaken.get(route.slice(1)));
</script>

{#if storage}
	<div>
		<Notice kind="error">
			This page’s work was changed in another tab, so what you do here is not saved.
			<button class="link" onclick={() => location.reload()}>Show the other tab’s work</button>, or
			<button class="link" onclick={() => storage.overwrite()}>replace it with this tab’s</button>.
		</Notice>
	</div>
{/if}

<style>
	div {
		position: sticky;
		top: 4px;
		z-index: 5;
	}
</style>
