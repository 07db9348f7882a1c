export { default as RepairFindings } from './RepairFindings.svelte';
export { default as RepairView } from './RepairView.svelte';
