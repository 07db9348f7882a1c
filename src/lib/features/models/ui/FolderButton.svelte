<script lang="ts">
	import type { Finder } from './finder.svelte';

	const { finder }: { finder: Finder } = $props();
	let input: HTMLInputElement;

	function open(): void {
		if (input.files?.length) void finder.folder([...input.files]);
		// Or choosing the same folder again would go unnoticed.
		input.value = '';
	}
</script>

<button type="button" onclick={() => input.click()}>Open a folder…</button>
<input
	bind:this={input}
	type="file"
	aria-label="A model’s folder"
	webkitdirectory
	multiple
	hidden
	onchange={open}
/>
