export { auditOf } from './audit.svelte';
export { default as AuditPage } from './AuditPage.svelte';
