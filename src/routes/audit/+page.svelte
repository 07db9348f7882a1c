<script lang="ts">
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { auditOf, AuditPage } from '$lib/features/audit/ui';

	const opening = auditOf(getSession());
</script>

{#await opening then page}<AuditPage {page} />{/await}
