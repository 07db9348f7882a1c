<script lang="ts">
	import { getSession } from '$lib/app/ui/session/session.svelte';
	import { auditOf, AuditPage } from '$lib/features/audit/ui';

	const opening = auditOf(getSession());
</script>

<svelte:head><title>Audit · Bias Biopsy</title></svelte:head>

{#await opening then page}<AuditPage {page} />{/await}
