<script lang="ts">
	import FileButton from '$lib/app/ui/widgets/FileButton.svelte';
	import type { Finder } from './finder.svelte';

	const { finder }: { finder: Finder } = $props();
</script>

<FileButton aria-label="A model’s folder" webkitdirectory multiple onfiles={(files) => finder.folder(files)}>
	Open a folder…
</FileButton>
