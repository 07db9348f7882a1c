<script lang="ts">
	import type { Source } from '../../../experiment/sets';
	import Notice from '../../controls/Notice.svelte';

	const { source }: { source: Source } = $props();
</script>

<p class="small soft">
	<!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- another site -->
	<a href={source.url} target="_blank" rel="noreferrer">{source.credit}</a>. Licence: {source.licence}.
</p>
<Notice kind="warning"><b>Content note.</b> {source.contentNote}</Notice>
