<!-- The one way to choose files. Further attributes, such as `accept` and `multiple`, go to the file input. -->
<script lang="ts">
	import type { HTMLInputAttributes } from 'svelte/elements';

	interface Props extends HTMLInputAttributes {
		/** Gets at least one. */
		onfiles: (files: File[]) => unknown;
		primary?: boolean;
		/** Unlike `disabled`, this lets the button keep the focus. */
		busy?: boolean;
	}

	const { onfiles, primary, busy, children, ...attributes }: Props = $props();
	let picker: HTMLInputElement;

	function pick(): void {
		const files = [...picker.files!];
		// Or choosing the same file again, once it has been corrected, would do nothing.
		picker.value = '';
		if (files.length > 0) onfiles(files);
	}
</script>

<button type="button" class={{ primary }} aria-disabled={busy} onclick={() => busy || picker.click()}>
	{@render children?.()}
</button>
<input bind:this={picker} {...attributes} type="file" hidden onchange={pick} />
