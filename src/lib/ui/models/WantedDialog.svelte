<!-- Asks about a model that a link or a file names, and that is not in the list. -->
<script lang="ts">
	import Dialog from '../controls/Dialog.svelte';
	import type { Models } from './models.svelte';

	const { wanted }: { wanted: NonNullable<Models['wanted']> } = $props();
</script>

<Dialog title="This needs another model" onclose={() => wanted.settle()}>
	<p>It was made with <b>{wanted.id}</b>, which is not in this site’s list.</p>
	<form method="dialog" class="push"><button>Not now</button></form>
</Dialog>
