export { associationsOf } from './associations.svelte';
export { default as AssociationsPage } from './AssociationsPage.svelte';
