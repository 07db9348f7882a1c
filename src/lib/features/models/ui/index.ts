export { Finder } from './finder.svelte';
export { default as FolderButton } from './FolderButton.svelte';
export { default as ModelButton } from './ModelButton.svelte';
export { default as ModelNotices } from './ModelNotices.svelte';
export { default as ModelsPage } from './ModelsPage.svelte';
