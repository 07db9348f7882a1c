<script lang="ts">
	import { auditOf } from '../../lib/ui/audit/audit.svelte';
	import AuditPage from '../../lib/ui/audit/AuditPage.svelte';
	import { getApp } from '../../lib/ui/state/app';

	const opening = auditOf(getApp().playground);
</script>

<svelte:head><title>Audit · Bias Biopsy</title></svelte:head>

{#await opening then page}<AuditPage {page} />{/await}
