<!-- Stands above an explanation whose claims are not known to hold. -->
<script lang="ts">
	import Notice from '$lib/app/ui/widgets/Notice.svelte';
	import type { LessonSource } from '../source.svelte';
	import type { Claims } from './claims.svelte';

	const { claims, source }: { claims: Claims; source: LessonSource } = $props();
</script>

{#if claims.verdict === 'fails'}
	<Notice kind="warning">
		This explanation was written for other results, and does not hold for this case. Trust the numbers, not
		the words.
	</Notice>
{:else if claims.unread}
	<Notice kind="warning">
		This case was changed after its explanation was written. Trust the numbers, not the words.
	</Notice>
{:else if claims.verdict === 'unknown' && (source.engine.running || source.loan.loading)}
	<p class="small soft">Checking this explanation against the model…</p>
{:else if claims.verdict === 'unknown'}
	<Notice kind="warning">
		This explanation has not been checked against this case. That needs the model.
	</Notice>
{/if}
