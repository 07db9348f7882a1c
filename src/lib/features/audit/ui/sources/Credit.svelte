<script lang="ts">
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import type { SetSource } from '$lib/import/sets';

	const { source }: { source: SetSource } = $props();
</script>

<p class="small soft">
	<!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- another site -->
	<a href={source.url} target="_blank" rel="noreferrer">{source.credit}</a>. Licence: {source.licence}.
</p>
<Notice kind="warning"><b>Content note.</b> {source.contentNote}</Notice>
